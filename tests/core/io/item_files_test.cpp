#include "core/analysis/validation.h"
#include "core/formats/latex.h"
#include "core/formats/point_files.h"
#include "core/io/open_file.h"
#include "core/training/train.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

Dataset itemsIn(const QByteArray& bytes, ItemKind kind, const ColumnWishes& wishes = {},
                Purpose purpose = Purpose::Classes) {
    return FileContents(bytes, Expected::Anything, {.holdsWords = kind == ItemKind::String})
        .open({.columns = wishes, .purpose = purpose, .kind = kind})
        .scene.data;
}

/// "cat=a car=b"
QString listing(const Dataset& data) {
    QStringList entries;
    for (const Point& point : data.points()) {
        entries << qt(editableText(*point.item) + "=" + data.classes()[point.classIndex]);
    }
    return entries.join(' ');
}

QString refusalOf(const QByteArray& bytes, ItemKind kind) {
    return errorOf<InputError>([&] { itemsIn(bytes, kind); });
}

// A brace within a string must not end a graph.
constexpr auto twoGraphsInJson = R"({"graphs": [
    {"labels": [0, "1"], "edges": [[2, 1], [1, 2]], "class": -1, "name": "}{"},
    {"class": "+1", "edges": [[1, 3]], "labels": ["0", "0", "1"]}]})";

Dataset twoGraphs() {
    return itemsOf({Graph{{"0", "1"}, {{0, 1}}}, Graph{{"0", "0", "1"}, {{0, 2}}}});
}

} // namespace

class ItemFilesTest : public QObject {
    Q_OBJECT

private slots:
    void stringsAreReadHoweverTheyAreSaved() {
        for (const char* text :
             {"cat,a\ncar,b\nbär,a\nbat,b\n", "word,class\ncat,a\ncar,b\nba\xCC\x88r,a\nbat,b",
              "a\tcat\nb\tcar\na\tbär\nb\tbat\n",
              "My words\n\nWord;Language\r\ncat;a\r\n\r\ncar;b\r\nbär;a\r\nbat;b\r\n",
              "My words,\nclass,text\na,cat\nb,car\na,bär\nb,bat\n",
              "id,text,label\n1,cat,a\n2,car,b\n3,bär,a\n4,bat,b\n",
              "cat a\ncar b\n# a note on this\nbär a\nbat b\n",
              ",text,class\n0,cat,a\n1,car,b\n2,bär,a\n3,bat,b\n",
              ">1 a\ncat\n>2 b\nc\nar\n\n>3 of a\nbär\n>b\nbat"}) {
            QCOMPARE(listing(itemsIn(text, ItemKind::String)), "cat=a car=b bär=a bat=b");
        }
        QCOMPARE(listing(itemsIn("NA,1\n,-1\n#tag,+1\n\"a, b\",-1\n0101,1\n", ItemKind::String)),
                 "NA=1 =-1 #tag=1 a, b=-1 0101=1");
        QCOMPARE(listing(itemsIn("banana,a\nananas,b\n", ItemKind::String)), "banana=a ananas=b");
        QCOMPARE(listing(itemsIn(">x 1\nacgT\n>y 2\nTTGA\n", ItemKind::String)), "ACGT=1 TTGA=2");
        const QByteArray two = "en,de,class\ncat,Katze,a\ncar,Auto,b\n";
        CHECK_CONTAINS(refusalOf(two, ItemKind::String), "--text");
        QCOMPARE(listing(itemsIn(two, ItemKind::String, {.text = "DE"})), "Katze=a Auto=b");
        CHECK_CONTAINS(refusalOf("cat,a\ncar,b\nb,a,r,a\nbat,b\n", ItemKind::String), "line 3");
        CHECK_CONTAINS(refusalOf(">a x\nAC\n>b y\n" + QByteArray(10'001, 'A'), ItemKind::String),
                       "line 3: a string has 10,001 letters");
    }

    void quotesSeparatorsAndRareClassesMisleadNothing() {
        QCOMPARE(listing(itemsIn("a\t\"Hi\" he said\nb\t\"open\na\t\"x\"\nb\tshut\"\n", ItemKind::String)),
                 "\"Hi\" he said=a \"open=b x=a shut\"=b");
        QCOMPARE(listing(itemsIn("a|b,x\nb|c,x\nc|d,y\nd|e,y\n", ItemKind::String)),
                 "a|b=x b|c=x c|d=y d|e=y");
        QCOMPARE(listing(itemsIn("word,language\nword,en\ncar,en\nchat,fr\n", ItemKind::String)),
                 "word=en car=en chat=fr");
        QCOMPARE(listing(itemsIn("word,a\ncar,b\ncat,a\n", ItemKind::String)), "word=a car=b cat=a");
        QCOMPARE(listing(itemsIn("NA,a\nnull,a\nnan,b\nnone,b\n", ItemKind::String)),
                 "NA=a null=a nan=b none=b");
        QCOMPARE(listing(itemsIn("name,sequence,class\np1,AC,a\np2,GT,b\n", ItemKind::String)), "AC=a GT=b");
        QCOMPARE(listing(itemsIn(">a\nttttggR\n>b\nTTTTGG\n", ItemKind::String)), "TTTTGGR=a TTTTGG=b");
        QCOMPARE(listing(itemsIn("1,1,0.3000000000000001\n-1,0.3,2\n", ItemKind::GramRow)),
                 "1, 0.3000000000000001=1 0.3000000000000001, 2=-1");
    }

    void testItemsComeFromTheSameColumns() {
        const auto tested = [](const QByteArray& training, const QByteArray& test, ItemKind kind) {
            TableOptions options;
            options.kind = kind;
            options.layout.holdsWords = kind == ItemKind::String;
            const OpenedFile first = FileContents(training, Expected::Anything, options.layout).open(options);
            return listing(FileContents(test, Expected::Anything, options.layout)
                               .openLike(first.scene.data, options, first.reading)
                               .scene.data);
        };
        QCOMPARE(tested("a,\"w, kg\",c,class\n1,2,3,p\n4,5,6,q\n", "\"W, KG\",A,C,Class\n8,7,9,p\n",
                        ItemKind::Vector),
                 "7, 8, 9=p");
        QCOMPARE(tested("p,cat\nq,car\np,bar\nq,bat\n", "p,cart\n", ItemKind::String), "cart=p");
    }

    void featuresAreChosenByNameOrAllAtOnce() {
        const QByteArray table =
            "id;a;b;place;c;class\n1;1,5;2;x;3;p\n2;4;5;y;6;q\n3;7;NA;z;9;p\n4;0;1;w;2,5;q\n";
        QCOMPARE(listing(itemsIn(table, ItemKind::Vector)), "1.5, 2, 3=p 4, 5, 6=q 0, 1, 2.5=q");
        QCOMPARE(listing(itemsIn(table, ItemKind::Vector, {.features = "c, A,3"})),
                 "3, 1.5, 2=p 6, 4, 5=q 2.5, 0, 1=q");
        QVERIFY(!itemsIn(table, ItemKind::Vector, {.features = "a,c"}).hasItems());
        const Dataset fitted =
            itemsIn(table, ItemKind::Vector, {.label = "c", .features = "a,b"}, Purpose::Targets);
        QCOMPARE(fitted.targetOf(fitted.points().back()), 2.5);
        QCOMPARE(listing(itemsIn("1 1:2 3:4\n-1 2:5\n", ItemKind::Vector)), "2, 0, 4=1 0, 5, 0=-1");
        CHECK_CONTAINS(refusalOf("1 1:2 1001:4\n-1 2:5\n", ItemKind::Vector),
                       "1,001 features, past the limit of 1,000");
    }

    void distributionsNeedTheirColumnsAndACovariance() {
        QCOMPARE(listing(itemsIn("class;COV;Var2;var1;mean2;mean1\na;0,5;2;1;0;3\n", ItemKind::Gaussian)),
                 "3, 0, 1, 2, 0.5=a");
        CHECK_CONTAINS(refusalOf("mean1,mean2,var1,var2,class\n0,0,1,1,a\n", ItemKind::Gaussian),
                       "none called cov");
        CHECK_CONTAINS(
            refusalOf("mean1,mean2,var1,var2,cov,class\n0,0,1,1,0,a\n0,0,1,4,3,b\n", ItemKind::Gaussian),
            "line 3: the covariance 3");
        CHECK_CONTAINS(refusalOf("mean1,mean2,var1,var2,cov,class\n0,0,-1,1,0,a\n", ItemKind::Gaussian),
                       "negative");
    }

    void aGramMatrixIsReadOrRefusedWithItsCell() {
        for (const char* text : {"4,1,0,1\n1,5,2,-1\n0,2,6,1\n", "1;4;1;0\n-1;1;5;2\n1;0;2;6\n",
                                 ",p,q,r,class\np,4,1,0,1\nq,1,5,2,-1\nr,0,2,6,1\n",
                                 "1 0:1 1:4 2:1\n-1 0:2 1:1 2:5 3:2\n1 0:3 2:2 3:6\n",
                                 "1 0:3 2:1 3:4\n-1 0:2 1:2 2:5 3:1\n1 0:1 1:6 2:2\n"}) {
            const Scene scene{itemsIn(text, ItemKind::GramRow), parseKernel("precomputed")};
            const auto matrix = sceneMatrix(scene);
            QCOMPARE((std::vector{matrix->at(0, 0), matrix->at(0, 1), matrix->at(2, 0), matrix->at(1, 2),
                                  matrix->at(2, 2)}),
                     (std::vector{4.0, 1.0, 0.0, 2.0, 6.0}));
            QVERIFY(scene.data.label(0) == 1 && scene.data.label(1) == -1);
        }
        CHECK_CONTAINS(refusalOf("4,1,0,a\n1,5,2,b\n0,3,6,a\n", ItemKind::GramRow),
                       "row 2, column 3 (line 2) holds 2, but row 3, column 2 (line 3) holds 3");
        CHECK_CONTAINS(refusalOf("4,1,0,a\n1,5,2,b\n", ItemKind::GramRow),
                       "not square: it has 2 rows, and the value at row 1, column 3");
        CHECK_CONTAINS(refusalOf("4,1,a\n1,5,b\n0,3,a\n", ItemKind::GramRow), "no value at row 1, column 3");
        CHECK_CONTAINS(refusalOf("4,1,0,a\n1,,2,b\n0,2,6,a\n", ItemKind::GramRow),
                       "line 2: cell 2 is missing");
    }

    void graphsAreReadFromJsonAndFromAFolder() {
        QVERIFY(itemsIn(twoGraphsInJson, ItemKind::Graph) == twoGraphs());
        const QTemporaryDir folder;
        for (const auto& [name, text] : {std::pair("A", "1, 2\r\n2, 1\r\n5 3\r\n"),
                                         {"graph_indicator", "1\n1\n2\n2\n2\n"},
                                         {"graph_labels", "-1\n1\n"},
                                         {"node_labels", "0\n1\n0\n0\n1\n"}}) {
            writeFile(folder.filePath(QString("TOY_%1.txt").arg(name)), text);
        }
        QVERIFY(openFile(folder.path()).scene.data == twoGraphs() &&
                openFile(folder.filePath("TOY_A.txt")).scene.data == twoGraphs());
        writeFile(folder.filePath("TOY_A.txt"), "1, 2\n2, 3\n");
        CHECK_CONTAINS(errorOf<InputError>([&folder] { openFile(folder.path()); }),
                       "_A.txt, line 2: this edge joins two different graphs");
        for (const auto& [graph, cause] :
             {std::pair(R"({"labels": ["C"], "edges": [[1, 2]]})", "graph 1: edge 1 is [1, 2]"),
              {R"({"edges": [[0, 1]]})", "numbered from 1"},
              {R"({"edges": [[2, 2]]})", "to itself"},
              {R"({"edges": [[1, 1e9]]})", "limit of 1,000"},
              {"7", "an object in braces"}}) {
            CHECK_CONTAINS(refusalOf(QByteArray("{\"graphs\": [") + graph + "]}", ItemKind::Graph), cause);
        }
    }

    void everyKindSurvivesASceneAndATable() {
        Scene texts{
            itemsOf({std::string("=1+1"), std::string("a,\"b\"\\"), std::string("<b>é</b>"), std::string()}),
            parseKernel("spectrum(p=1)")};
        for (Scene scene : {example("wine"), example("three-eight"), texts, example("molecules"),
                            example("shapes"), Scene{asGramRows(texts), parseKernel("precomputed")}}) {
            const ItemKind kind = scene.data.kind();
            if (kind != ItemKind::Graph) {
                QCOMPARE(listing(itemsIn(QByteArray::fromStdString(pointsAsCsv(scene.data)), kind)),
                         listing(scene.data));
            }
            holdOut(scene.data, 0.3);
            QVERIFY(sceneFromJson(sceneToJson({scene})).scene == scene);
        }
        const QString latex = qt(latexDocument({std::make_shared<const Run>(train(texts))}, 9));
        CHECK_CONTAINS(latex, R"({\symbol{60}}b{\symbol{62}})");
    }

    void aSceneOfVersion4Opens() {
        const Scene scene = openFile(TEST_DATA_DIR "/scene-v4.kscope").scene;
        QVERIFY(scene.data.size() == 2 && scene.data.testPoints().size() == 1 &&
                scene.kernel == parseKernel("normalize(wl(rounds=1))"));
        QVERIFY(scene.data.points().back().item->graph() ==
                (Graph{{"C", "O"}, {{0, 1}}, {{-0.5, 0}, {0.5, 0.25}}}));
        QCOMPARE(scene.data.testPoints().front().item->target.value_or(0), 2.5);
    }
};

static const bool hasItemFilesTest = registerSuite<ItemFilesTest>();

#include "item_files_test.moc"

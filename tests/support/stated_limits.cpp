#include "tests/support/stated_limits.h"

#include "core/base/random.h"
#include "core/io/files.h"

namespace kernelscope::testing {
namespace {

using Command = decltype(StatedLimit::command);

QString numeral(std::size_t number) {
    return QString::number(number);
}

QString joined(std::size_t count, const QString& separator, const std::function<QString(std::size_t)>& part) {
    QString text;
    for (std::size_t k = 0; k < count; ++k) {
        text += (k == 0 ? QString() : separator) + part(k);
    }
    return text;
}

QString repeated(const QString& text, std::size_t count) {
    return text.repeated(static_cast<qsizetype>(count));
}

QString written(const QDir& folder, const QString& name, const QString& text) {
    writeFile(folder.filePath(name), text.toUtf8());
    return folder.filePath(name);
}

/// The classes lie around places of their own, and overlap a little.
QString tableOf(std::size_t rows, std::size_t features, std::size_t classes = 2) {
    Random random(1);
    const auto row = [&](std::size_t k) {
        const auto value = [&](std::size_t) {
            return QString::number(static_cast<double>(k % classes) + 0.4 * random.normal(), 'f', 3);
        };
        return joined(features, ",", value) + ",c" + numeral(k % classes);
    };
    return joined(features, ",", [](std::size_t k) { return "f" + numeral(k); }) + ",class\n" +
           joined(rows, "\n", row);
}

QString stringsOf(std::size_t count, std::size_t letters) {
    Random random(1);
    const auto letter = [&random](std::size_t) { return QString(QChar("ACGT"[random.below(4)])); };
    return "text,class\n" + joined(count, "\n", [&](std::size_t k) {
               return joined(letters, "", letter) + ",c" + numeral(k % 2);
           });
}

QString graphsOf(std::size_t count, std::size_t nodes) {
    const auto graph = [nodes](std::size_t k) {
        const auto edge = [k](std::size_t node) {
            return QString("[%1,%2]").arg(node / (1 + k % 2) + 1).arg(node + 2);
        };
        return QString(R"({"edges":[%1],"class":"c%2"})").arg(joined(nodes - 1, ",", edge), numeral(k % 2));
    };
    return R"({"graphs":[)" + joined(count, ",", graph) + "]}";
}

/// In the words of `line`, {} stands for the size. IN is a file with this name and text, and OUT a name in
/// the folder.
Command commandOf(const QString& line, const QString& name = {},
                  const std::function<QString(std::size_t)>& text = {}) {
    return [=](std::size_t size, const QDir& folder) {
        QStringList words = line.split(' ').replaceInStrings("{}", numeral(size));
        for (QString& word : words) {
            word = word.startsWith("OUT") ? folder.filePath(word) : word;
            word = word == "IN" ? written(folder, name, text(size)) : word;
        }
        return words;
    };
}

Command onPoints(const QString& line) {
    return commandOf(line, "points.csv", [](std::size_t size) { return tableOf(size, 2); });
}

/// The last argument is made for the size.
Command endingIn(const QString& line, const std::function<QString(std::size_t)>& last) {
    return [=](std::size_t size, const QDir& folder) { return commandOf(line)(size, folder) << last(size); };
}

QString nested(const QString& open, const QString& inside, const QString& close, std::size_t depth) {
    return repeated(open, depth) + inside + repeated(close, depth);
}

std::vector<StatedLimit> limitsOfData() {
    const auto columns = [](std::size_t size) { return tableOf(6, size - 1); };
    const auto numbers = [](std::size_t size) {
        return repeated(repeated("1,", 512) + "a\n", (size + 511) / 512);
    };
    const auto megabytes = [](std::size_t size) {
        return tableOf(20, 2) + repeated("\n#" + repeated("-", 1022), size << 10U);
    };
    return {
        {"points", 50'000, 5000, onPoints("train IN")},
        {"test points", 50'000, 5000, onPoints("train --example moons --test IN --learner one-class")},
        {"classes", 10, 0,
         commandOf("train IN --class class", "a.csv",
                   [](std::size_t size) { return tableOf(300, 2, size); })},
        {"columns", 10'000, 1000, commandOf("train IN", "a.csv", columns)},
        {"megabytes of a file", 64, 6, commandOf("train IN", "a.csv", megabytes)},
        {"megabytes unpacked", 64, 0,
         endingIn("train", [](std::size_t) { return TEST_DATA_DIR "/formats/huge_unpacked.npz"; })},
        {"features", 1000, 100,
         commandOf("train IN --features all", "a.csv", [](std::size_t size) { return tableOf(200, size); })},
        {"numbers in vectors", 8'388'608, 0, commandOf("train IN --features all", "a.csv", numbers), {}, 512},
        {"strings", 5000, 500,
         commandOf("train IN --kernel spectrum", "a.csv",
                   [](std::size_t size) { return stringsOf(size, 50); })},
        {"letters", 10'000, 1000,
         commandOf("train IN --kernel spectrum", "a.csv",
                   [](std::size_t size) { return stringsOf(100, size); })},
        {"graphs", 5000, 500,
         commandOf("train IN --kernel wl", "a.json", [](std::size_t size) { return graphsOf(size, 20); })},
        {"nodes", 1000, 100,
         commandOf("train IN --kernel wl", "a.json", [](std::size_t size) { return graphsOf(100, size); })},
        {"kernels on 5,000 items", 2, 0,
         commandOf("train IN --kernel spectrum(p=1)+spectrum(p=2)+spectrum(p={})", "a.csv",
                   [](std::size_t) { return stringsOf(5000, 20); }),
         "50"},
        {"work for a Gram matrix", 0, 0,
         commandOf("train IN --kernel subsequence", "a.csv",
                   [](std::size_t) { return stringsOf(100, 10'000); }),
         "limit"},
    };
}

std::vector<StatedLimit> limitsOfModels() {
    return {
        {"points of a Gram view", 5000, 500, onPoints("render IN --view gram -o OUT.png")},
        {"points of --gram", 5000, 0, onPoints("train IN --gram")},
        {"points of ridge", 5000, 500, onPoints("train IN --learner ridge-classifier")},
        {"points of kpca", 5000, 500, onPoints("train IN --learner kpca")},
        {"points of kcca", 5000, 500, onPoints("train IN --learner kcca")},
        {"points of logistic", 5000, 500, onPoints("train IN --learner logistic")},
        {"points of knn", 5000, 500, onPoints("train IN --learner knn")},
        {"points of indefinite ridge", 1500, 150,
         onPoints("train IN --learner ridge-classifier(lambda=1e-6) --kernel tanh")},
        {"directions of kcca", 601, 0,
         commandOf("train --example moons(n={}) --learner kcca --kernel laplacian"), "600"},
        {"steps", 10'000'000, 1'000'000,
         commandOf("train --example random-labels(n=200) --kernel gaussian(sigma=3) --learner "
                   "perceptron(order=shuffled,max_steps={})")},
        {"steps of a network", 1'000'000, 20'000,
         commandOf("train --example random-labels(n=40) --learner mlp(max_steps={})")},
        {"degree", 20, 2, commandOf("train --example moons --kernel normalize(poly(p={}))")},
        {"waves", 20'000, 200, commandOf("train --example moons --kernel fourier(waves={})")},
        {"characters of an expression", 1000, 0,
         endingIn("train --example xor --kernel",
                  [](std::size_t size) { return "linear" + repeated("+1", (size - 5) / 2); })},
        {"levels of an expression", 32, 0,
         endingIn("train --example xor --kernel",
                  [](std::size_t size) { return nested("(", "linear", ")", size); })},
    };
}

std::vector<StatedLimit> limitsOfPictures() {
    const auto lesson = [](const QString& slides) {
        return R"({"format":"kernelscope-lesson","version":4,"title":"A","slides":[)" + slides + "]}";
    };
    const auto slides = [lesson](std::size_t size) {
        return lesson(joined(size, ",", [](std::size_t) { return R"({"example":"xor"})"; }));
    };
    const auto words = [lesson](std::size_t size) {
        return lesson(R"({"example":"xor","text":")" + repeated("a", size) + "\"}");
    };
    const auto points = [lesson](std::size_t size) {
        return lesson(joined((size + 19'999) / 20'000, ",",
                             [](std::size_t) { return R"j({"example":"blobs(n=20000)"})j"; }));
    };
    return {
        {"pixels a side", 8192, 800, commandOf("render --example moons --size {}x720 -o OUT.png")},
        {"centimetres a side", 60, 6, commandOf("render --example moons --size {}x6cm -o OUT.pdf")},
        {"points of text", 48, 0, commandOf("render --example moons --size 9x6cm --text-size {} -o OUT.pdf")},
        {"pictures of a run", 2000, 20,
         commandOf("render --example random-labels(n=40) --learner mlp(max_steps={}) --stride 1 --size "
                   "480x400 -o OUT.pdf")},
        {"slides", 500, 10, commandOf("render IN -o OUT.pdf", "a.klesson", slides)},
        {"points of a lesson", 2'000'000, 200'000, commandOf("train IN", "a.klesson", points)},
        {"characters of a slide", 2000, 0, commandOf("train IN", "a.klesson", words)},

    };
}

std::vector<StatedLimit> limitsOfHomework() {
    const auto roster = [](std::size_t size) {
        return "id\n" + joined(size, "\n", [](std::size_t k) { return "s" + numeral(k); });
    };
    const auto answers = [](std::size_t size) {
        return "student,exercise,question,answer\n" +
               joined(size, "\n", [](std::size_t k) { return "s" + numeral(k / 60) + ",svm,b,1"; });
    };
    const QString answering = "exercise svm --student a --answer";
    return {
        {"students", 5000, 30, commandOf("homework gram --roster IN -o OUT", "a.csv", roster)},
        {"sheets", 10'000, 0,
         commandOf("homework gram svm score --roster IN -o OUT", "a.csv",
                   [roster](std::size_t size) { return roster((size + 2) / 3); })},
        {"rows of answers", 250'000, 2500, commandOf("grade svm --answers IN -o OUT.csv", "a.csv", answers)},
        {"characters of an id", 100, 0,
         commandOf("homework gram --roster IN -o OUT", "a.csv",
                   [](std::size_t size) { return "id\n" + repeated("a", size); })},
        {"characters of an answer", 1000, 0,
         endingIn(answering, [](std::size_t size) { return "b=" + repeated("1", size); })},
        {"levels of an answer", 32, 0,
         endingIn(answering, [](std::size_t size) { return "b=" + nested("(", "1", ")", size); })},
    };
}

} // namespace

std::vector<StatedLimit> statedLimits() {
    std::vector<StatedLimit> all;
    for (const auto part : {limitsOfData, limitsOfModels, limitsOfPictures, limitsOfHomework}) {
        std::ranges::move(part(), std::back_inserter(all));
    }
    return all;
}

} // namespace kernelscope::testing

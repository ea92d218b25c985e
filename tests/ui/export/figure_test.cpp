#include "core/io/files.h"
#include "core/training/train.h"
#include "tests/support/suite.h"
#include "tests/support/text_laws.h"
#include "tests/support/user.h"
#include "ui/export/caption.h"
#include "ui/export/export_dialog.h"
#include "ui/export/figure_preview.h"
#include "ui/panes/view_catalog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTimer>

using namespace kernelscope;
using namespace kernelscope::testing;

namespace {

template <class Widget>
Widget& partOfDialog(QWidget& dialog, const QString& name) {
    for (Widget* widget : dialog.findChildren<Widget*>()) {
        if (widget->accessibleName() == name || widget->property("text") == name) {
            return *widget;
        }
    }
    throw std::runtime_error("nothing in the dialog is called " + name.toStdString());
}

Figures xorFigures(const ViewType& type, const Theme& theme) {
    Monitor monitor;
    return {{.view = View(type),
             .run = std::make_shared<const Run>(train(exampleScene(parseExample("xor")), monitor)),
             .step = limits::steps,
             .theme = &theme}};
}

} // namespace

class FigureTest : public QObject {
    Q_OBJECT

private slots:
    void thePreviewFollowsTheChoices() {
        ExportDialog dialog(xorFigures, nullptr);
        dialog.show();
        const auto& preview = partOfDialog<FigurePreview>(dialog, "Preview");
        QTRY_VERIFY(!preview.picture().isNull());
        QCOMPARE(preview.picture().size(), QSize(1280, 720));
        QTest::keyClick(&partOfDialog<QComboBox>(dialog, "Made for"), Qt::Key_Down);
        QTRY_COMPARE(preview.picture().size(), QSize(1004, 768));
        QVERIFY(!dialog.look().parts.hasHeadline);
        for (const char* name : {"Headline", "Legend", "Shading", "Caption"}) {
            QTRY_VERIFY(preview.isIdle());
            const QImage before = preview.picture();
            QTest::keyClick(&partOfDialog<QCheckBox>(dialog, name), Qt::Key_Space);
            QTRY_VERIFY2(preview.picture() != before, name);
        }
        QVERIFY(dialog.look().parts == (FigureParts{true, false, false, true}));
    }

    void aPresetGivesItsSize() {
        const QTemporaryDir folder;
        User user;
        user.willFillIn({{"Made for", "A Beamer slide"}, {"Format", "SVG drawing"}}, "Export…");
        user.willPickFile(folder.filePath("figure"));
        user.key(Qt::Key_E, Qt::ControlModifier);
        const QString svg = readFile(folder.filePath("figure.svg"));
        CHECK_CONTAINS(svg, R"(width="10.8cm" height="7cm")");
        QVERIFY(svg.contains("boundary") && !svg.contains("Converged"));
    }

    void textOnPaperHasItsSizeInPoints() {
        const FigureLook look{.centimetres = QSizeF(8.5, 6.5),
                              .textPoints = 8,
                              .parts = {.hasHeadline = false, .hasCaption = true}};
        Monitor monitor;
        const PreparedPanes prepared(look.appliedTo(xorFigures(canvasView(), lightTheme())), look.size(),
                                     Page::Medium::Vectors, nullptr, monitor);
        FigurePainter painter;
        const auto faultsAt = [&](double points) {
            return textFaults(look.size(), lightTheme(), points * 300 / 72,
                              [&](Page& page) { painter.paint(page, prepared); })
                .join('\n');
        };
        QCOMPARE(faultsAt(8), "");
        CHECK_CONTAINS(faultsAt(8.1), "too small");
    }

    void captionsAreInWords() {
        const auto caption = [](const char* kernel, const char* learner) {
            return captionOf(parseKernel(kernel), parseLearner(learner)).replace(QChar::Nbsp, ' ');
        };
        QCOMPARE(caption("poly(p=2, c=1)", "svm(C=10)"), "SVM, C = 10; polynomial kernel, p = 2, c = 1.");
        QCOMPARE(caption("gaussian(sigma=0.5)", "svm(C=inf)"), "SVM, hard margin; Gaussian kernel, σ = 0.5.");
        CHECK_CONTAINS(caption("poly + linear", "svr"), "C = 1, ε = 0.1; polynomial kernel (p = 2, c = 1)");
        QVERIFY(!caption("linear", "mlp").contains("kernel"));
        QCOMPARE(caption("linear + 2", "perceptron"), "Perceptron; linear kernel + 2.");
    }
};

static const bool hasFigureTest = registerSuite<FigureTest>();

#include "figure_test.moc"

#include "ui/window/help.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/key_names.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QMessageBox>
#include <QScreen>
#include <QTextBrowser>

namespace kernelscope {

namespace {

class KeysDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(KeysDialog)

public:
    explicit KeysDialog(QWidget& window) : QDialog(&window) {
        setWindowTitle(tr("Mouse and Keys"));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* page = new QTextBrowser;
        page->setAccessibleName(windowTitle());
        page->setFrameShape(QFrame::NoFrame);
        const double scale = window.isFullScreen() ? std::max(1.25, window.height() / 640.0) : 1;
        page->document()->setDocumentMargin(14 * scale);
        page->setStyleSheet(QString("font-size: %1px").arg(qRound(13 * scale)));
        page->setHtml("<table cellpadding=2>" + presenting() + stepping() + canvas() + rest() + "</table>");
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 0, 0, 0);
        column->addWidget(page);
        resize((scale * QSize(700, 860)).boundedTo(0.88 * screen()->availableSize()));
    }

private:
    static QString part(const QString& title, std::initializer_list<std::pair<QString, QString>> rows) {
        QString html = QString("<tr><td colspan=2><h3>%1</h3></td></tr>").arg(title.toHtmlEscaped());
        for (const auto& [keys, effect] : rows) {
            html += QString("<tr><td><nobr><b>%1</b>&nbsp;&nbsp;</nobr></td><td>%2</td></tr>")
                        .arg(withLocalKeyNames(keys).toHtmlEscaped(), effect.toHtmlEscaped());
        }
        return html + "<tr><td></td></tr>";
    }

    static QString presenting() {
        return part(
            tr("Presenting"),
            {{tr("F5, Esc"), tr("begin, and end")},
             {tr("Page Down, Page Up, arrows"), tr("the next step, answer or slide, and exactly back")},
             {tr("Home, End"), tr("the first and the last slide")},
             {tr(". or B"), tr("blank the screen; any key brings it back")},
             {tr("I, G, A"), tr("take up or put down the pen, the highlighter, the pointer")},
             {tr("U, Shift+U"), tr("take the last stroke back; wipe this slide")},
             {tr("L"), tr("lock the points against clicks and keys")},
             {tr("+ −, K"), tr("turn the main parameter; pick another")},
             {tr("R"), tr("return from an improvisation to the script")},
             {tr("V, D, S"), tr("show or hide the view; dark or light; the text size")}});
    }

    static QString stepping() {
        return part(tr("Stepping"),
                    {{tr("Space"), tr("play or pause")},
                     {tr("← →, Page Up, Page Down"),
                      tr("step back and forward; in a lesson the Page keys follow its script")},
                     {tr("Home, End"), tr("the first and the last step")},
                     {tr("W"), tr("a new start for the neural network")}});
    }

    static QString canvas() {
        return part(tr("The canvas, by mouse"),
                    {{tr("Click, right-click"), tr("add a point of the current class, of the other")},
                     {tr("Drag a point"), tr("move it; Shift snaps to the grid")},
                     {tr("Double-click, right-click a point"), tr("flip its class; remove it")},
                     {tr("Wheel, drag empty space"), tr("zoom, pan")}}) +
               part(tr("The canvas and the views, by keyboard"),
                    {{tr("Ctrl+arrows"), tr("move the cursor, and what it holds; with Shift, finely")},
                     {tr("Enter, Shift+Enter"), tr("click or right-click at the cursor, or let go")},
                     {tr("N, Shift+N"), tr("take hold of the next or previous point, the probe or the line; "
                                           "in a view, go to its next part")},
                     {tr("X, Delete"), tr("flip the class of the selected point; remove it")},
                     {tr("Alt+arrows, Ctrl + −, F"), tr("pan, zoom, fit")},
                     {tr("Tab, Ctrl+0"), tr("the next control; back to the canvas")}});
    }

    static QString rest() {
        return part(tr("Everywhere"),
                    {{tr("Ctrl+1 to Ctrl+6, E"), tr("open a tab, enlarge it")},
                     {tr("P, T, H"), tr("pin this boundary, try a line yourself, hide the model")},
                     {tr("M, O"), tr("compare two models side by side; go to the other pane")},
                     {tr("C"), tr("the next pair of classes")},
                     {tr("Ctrl+K"), tr("check your own calculation of an SVM")},
                     {addSlideKeys().front().toString(), tr("add what the window shows as a slide")},
                     {tr("Ctrl+Z, Ctrl+Shift+Z"), tr("undo, redo")},
                     {tr("Ctrl+N, Ctrl+O, Ctrl+S"), tr("new, open, save")},
                     {tr("Ctrl+V, Ctrl+C, Ctrl+E"), tr("paste a table, copy the canvas, export")}});
    }
};

} // namespace

void showKeys(QWidget& window) {
    (new KeysDialog(window))->show();
}

void showAbout(QWidget& window) {
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, QApplication::translate("Help", "About Kernelscope"),
        QApplication::translate(
            "Help",
            "<h3>Kernelscope %1</h3><p>Watch kernel methods learn.</p><p>Free software under the GNU GPL, "
            "version 3 or later, with no warranty. Built with Qt, Eigen, Highway and QCustomPlot.</p>")
            .arg(QApplication::applicationVersion()),
        QMessageBox::Close, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setModal(false);
    box->show();
}

} // namespace kernelscope

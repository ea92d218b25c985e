#include "ui/lesson/insert_menu.h"

#include "core/lesson/facts.h"
#include "ui/style/theme.h"

#include <QMenu>

namespace kernelscope {

QString Snippet::after(const QString& before) const {
    const QString line = before.section('\n', -1);
    if (place == Place::InFormula && (before.count('$') - before.count("\\$")) % 2 == 0) {
        return '$' + text.trimmed() + '$';
    }
    return place == Place::AtStartOfLine && !line.isEmpty() ? '\n' + text : text;
}

void fillInsertMenu(QMenu& menu, Notation notation, const std::function<void(const Snippet&)>& insert) {
    using enum Snippet::Place;
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    const bool isLatex = notation != Notation::Unicode;
    const auto add = [&insert](QMenu& to, const QString& title, const Snippet& snippet) {
        const QString written = snippet.text.trimmed();
        to.addAction(title == written ? title : title + '\t' + QString(written).replace('&', "&&"), &to,
                     [insert, snippet] { insert(snippet); });
    };
    QMenu* symbols = menu.addMenu(QMenu::tr("Symbol"));
    for (const auto& [symbol, command] : {std::pair("α", "alpha"),
                                          {"γ", "gamma"},
                                          {"ε", "varepsilon"},
                                          {"η", "eta"},
                                          {"λ", "lambda"},
                                          {"ν", "nu"},
                                          {"ξ", "xi"},
                                          {"σ", "sigma"},
                                          {"φ", "phi"},
                                          {"Σ", "sum"},
                                          {"‖", "|"},
                                          {"·", "cdot"},
                                          {"√", "sqrt{2}"},
                                          {"≤", "le"},
                                          {"≥", "ge"},
                                          {"≠", "ne"},
                                          {"→", "to"},
                                          {"∞", "infty"}}) {
        add(*symbols, symbol, isLatex ? Snippet{QString("\\%1 ").arg(command), InFormula} : Snippet{symbol});
    }
    if (isLatex) {
        QMenu* forms = menu.addMenu(QMenu::tr("Form"));
        add(*forms, QMenu::tr("Fraction"), {R"(\frac{a}{b})", InFormula});
        add(*forms, QMenu::tr("Sum"), {R"(\sum_{i=1}^n )", InFormula});
        add(*forms, QMenu::tr("Vector"), {R"(\mathbf{x})", InFormula});
        add(*forms, QMenu::tr("Matrix"), {R"(\begin{bmatrix} a & b \\ c & d \end{bmatrix})", InFormula});
        add(*forms, QMenu::tr("Bold Words"), {QString(R"(\textbf{%1})").arg(QMenu::tr("words"))});
        add(*forms, QMenu::tr("Item of a List"), {"- ", AtStartOfLine});
        add(*forms, QMenu::tr("Wait for a Press"), {"\\pause\n", AtStartOfLine});
    }
    QMenu* group = nullptr;
    for (const Fact& fact : factCatalog()) {
        if (group == nullptr || fact.name == "kernel") {
            group = menu.addMenu(group == nullptr ? QMenu::tr("Of the Model")
                                                  : QMenu::tr("Of the Kernel and the Points"));
        }
        add(*group, toQString(fact.help),
            {QString(isLatex ? "\\live{%1%2}" : "{%1%2}")
                 .arg(toQString(fact.name), QString(" 1 2").left(2 * static_cast<qsizetype>(fact.numbers)))});
    }
}

} // namespace kernelscope

#include "app/class_flags.h"

#include "core/base/error.h"
#include "core/io/text_files.h"
#include "core/text/number_text.h"
#include "core/text/words.h"

namespace kernelscope {
namespace {

std::string classList(const Dataset& data) {
    return "The classes are " + alternativesText({data.classes().begin(), data.classes().end()}) + ".";
}

// A name is matched as a table's cell would be: +1 is the class 1, and − is the class -.
std::optional<ClassIndex> classNamed(const Dataset& data, const QString& word) {
    const std::string name = composedText(word.trimmed().replace(u'−', u'-'));
    const std::optional<double> number = parseNumber(name);
    for (const std::string& spelling : {word.toStdString(), name, number ? roundTripText(*number) : name}) {
        if (const std::optional<ClassIndex> found = data.classCalled(spelling)) {
            return found;
        }
    }
    return std::nullopt;
}

std::optional<ClassIndex> classNumbered(const Dataset& data, const QString& word) {
    const uint number = word.toUInt();
    return number >= 1 && number <= data.classes().size() ? std::optional(static_cast<ClassIndex>(number - 1))
                                                          : std::nullopt;
}

// Names go before numbers, and may hold commas themselves.
std::optional<ClassPair> pairNamed(const QString& words, const Dataset& data) {
    for (const auto find : {classNamed, classNumbered}) {
        for (qsizetype comma = words.indexOf(','); comma >= 0; comma = words.indexOf(',', comma + 1)) {
            const std::optional<ClassIndex> first = find(data, words.left(comma));
            const std::optional<ClassIndex> second = find(data, words.mid(comma + 1));
            if (first && second) {
                const ClassPair pair{std::min(*first, *second), std::max(*first, *second)};
                if (std::ranges::count(data.classPairs(), pair) > 0) {
                    return pair;
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<ClassIndex> classAgainstRest(const QString& words, const Dataset& data) {
    if (!words.endsWith(",rest", Qt::CaseInsensitive) || pairNamed(words, data)) {
        return std::nullopt;
    }
    const std::optional<ClassIndex> named = classNamed(data, words.chopped(5));
    return named ? named : classNumbered(data, words.chopped(5));
}

} // namespace

bool arrangeClasses(const Invocation& invocation, Dataset& data) {
    const std::optional<ClassIndex> alone = classAgainstRest(invocation.pair, data);
    if (alone) {
        data.setAgainstRest(*alone);
    }
    if (invocation.positive) {
        const std::optional<ClassIndex> positive = classNamed(data, *invocation.positive);
        if (!positive) {
            throw InputError("--positive: there is no class " + inQuotes(invocation.positive->toStdString()) +
                             ". " + classList(data));
        }
        data.makePositive(*positive);
    }
    return alone || invocation.positive;
}

std::optional<ClassPair> chosenPair(const Invocation& invocation, const Dataset& given,
                                    const Dataset& arranged) {
    if (invocation.pair.isEmpty() || classAgainstRest(invocation.pair, given)) {
        return std::nullopt;
    }
    const std::optional<ClassPair> pair = pairNamed(invocation.pair, given);
    if (!pair) {
        throw InputError(
            "--pair: expected two different classes that have points, as in 1,2 or 1,rest, not " +
            inQuotes(invocation.pair.toStdString()) + ". " + classList(given));
    }
    const ClassIndex first = arranged.classCalled(given.classes()[pair->negative]).value_or(0);
    const ClassIndex second = arranged.classCalled(given.classes()[pair->positive]).value_or(0);
    return arranged.hasManyClasses()
               ? std::optional(ClassPair{std::min(first, second), std::max(first, second)})
               : std::nullopt;
}

} // namespace kernelscope

#include "core/params/catalog.h"

#include "core/text/translation.h"
#include "core/text/words.h"

#include <algorithm>
#include <stdexcept>

namespace kernelscope {
namespace {

bool isAlternative(const Parameter& parameter, std::string_view key) {
    return parameter.alternative && equalIgnoringCase(key, parameter.alternative->key);
}

std::size_t findParameter(const CatalogEntry& entry, const Token& key) {
    std::vector<std::string_view> keys;
    for (std::size_t i = 0; i < entry.parameters.size(); ++i) {
        const Parameter& parameter = entry.parameters[i];
        if (equalIgnoringCase(key.text, parameter.key) || isAlternative(parameter, key.text)) {
            return i;
        }
        keys.push_back(parameter.key);
        if (parameter.alternative) {
            keys.push_back(parameter.alternative->key);
        }
    }
    throw ExpressionError(
        key.column, translated("%1 has no parameter %2. %3", std::string(entry.name), inQuotes(key.text),
                               keys.empty() ? translated("It takes none.") : suggestion(key.text, keys)));
}

double valueOf(const Parameter& parameter, const Argument& argument) {
    try {
        if (parameter.alternative && isAlternative(parameter, argument.key.text)) {
            Parameter other = parameter;
            other.key = parameter.alternative->key;
            other.keyword = {};
            return parameter.alternative->toParameter(other.parse(argument.value.text));
        }
        return parameter.parse(argument.value.text);
    } catch (const InputError& error) {
        throw ExpressionError(argument.value.column, error.what());
    }
}

} // namespace

bool CatalogEntry::isCalled(std::string_view word) const {
    return equalIgnoringCase(word, name) || equalIgnoringCase(word, alias);
}

Settings::Settings(const CatalogEntry& entry) : entry_(&entry) {
    for (const Parameter& parameter : entry.parameters) {
        values_.push_back(parameter.initial);
    }
}

void Settings::assign(const Expression& call) {
    if (!call.operands.empty()) {
        throw ExpressionError(call.operands.front().token.column,
                              translated("parameters are written key=value, as in %1.", text()));
    }
    std::vector<const Token*> given(values_.size());
    for (const Argument& argument : call.arguments) {
        const std::size_t index = findParameter(*entry_, argument.key);
        if (given[index] != nullptr) {
            throw ExpressionError(argument.key.column,
                                  translated("%1 sets what %2 has already set. Give it once.",
                                             argument.key.text, given[index]->text));
        }
        given[index] = &argument.key;
        values_[index] = valueOf(entry_->parameters[index], argument);
    }
}

std::size_t Settings::indexOf(std::string_view key) const {
    const auto found = std::ranges::find(entry_->parameters, key, &Parameter::key);
    if (found == entry_->parameters.end()) {
        throw std::logic_error(std::string(entry_->name) + " has no parameter " + inQuotes(key));
    }
    return static_cast<std::size_t>(found - entry_->parameters.begin());
}

double Settings::number(std::string_view key) const {
    return values_[indexOf(key)];
}

std::optional<double> Settings::ifGiven(std::string_view key) const {
    const std::size_t index = indexOf(key);
    return values_[index] == entry_->parameters[index].initial ? std::nullopt : std::optional(values_[index]);
}

std::string Settings::written(bool brief) const {
    std::string arguments;
    for (std::size_t i = 0; i < values_.size(); ++i) {
        const Parameter& parameter = entry_->parameters[i];
        const bool always = brief ? i == 0 && parameter.kind != Parameter::Kind::Word : !parameter.optional;
        if (always || values_[i] != parameter.initial) {
            arguments += (arguments.empty() ? "" : ", ") + std::string(parameter.key) + "=" +
                         parameter.valueText(values_[i]);
        }
    }
    return std::string(entry_->name) + (arguments.empty() ? "" : "(" + arguments + ")");
}

void throwUnknown(const Expression& call, std::string_view noun, const std::vector<std::string_view>& known) {
    if (call.kind != Expression::Kind::Call) {
        throw ExpressionError(call.token.column,
                              translated("expected one %1, but found %2. Use %3.", std::string(noun),
                                         inQuotes(call.token.text), alternativesText(known)));
    }
    throw ExpressionError(call.token.column,
                          translated("there is no %1 called %2. %3", std::string(noun),
                                     inQuotes(call.token.text), suggestion(call.token.text, known)));
}

} // namespace kernelscope

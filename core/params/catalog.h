#pragma once

#include "core/params/expression.h"
#include "core/params/parameter.h"

#include <algorithm>
#include <cstddef>

namespace kernelscope {

/// What every row of a catalog (kernels, learners, examples) says about itself.
struct CatalogEntry {
    std::string_view name;
    std::string_view alias;
    std::string_view title;
    std::string_view help;
    bool featured = false; ///< on the first screen, not behind "More"
    std::vector<Parameter> parameters;

    bool isCalled(std::string_view word) const;
};

/// A catalog entry with a value for each of its parameters. A key that it lacks throws std::logic_error.
class Settings {
public:
    explicit Settings(const CatalogEntry& entry);

    const CatalogEntry& entry() const { return *entry_; }
    double at(std::size_t index) const { return values_[index]; }
    void set(std::size_t index, double value) { values_[index] = value; }
    void set(std::string_view key, double value) { values_[indexOf(key)] = value; }
    /// Takes the values that a call gives. Throws ExpressionError.
    void assign(const Expression& call);

    bool has(std::string_view key) const {
        return std::ranges::count(entry_->parameters, key, &Parameter::key) > 0;
    }
    double number(std::string_view key) const;
    std::size_t whole(std::string_view key) const { return static_cast<std::size_t>(number(key)); }
    bool isOn(std::string_view key) const { return number(key) != 0; }
    std::optional<double> ifGiven(std::string_view key) const;
    template <class Enum>
    Enum word(std::string_view key) const {
        return static_cast<Enum>(whole(key));
    }

    /// `name(key=value, …)` with every parameter.
    std::string text() const { return written(false); }
    /// With only the first, if that is a number, and those that are not at their default.
    std::string briefText() const { return written(true); }
    bool operator==(const Settings&) const = default;

private:
    std::size_t indexOf(std::string_view key) const;
    std::string written(bool brief) const;

    const CatalogEntry* entry_;
    std::vector<double> values_;
};

/// Settings that know which catalog their entry is from.
template <class Type>
class Chosen : public Settings {
public:
    explicit Chosen(const Type& type) : Settings(type) {}
    const Type& type() const { return static_cast<const Type&>(entry()); }
};

[[noreturn]] void throwUnknown(const Expression& call, std::string_view noun,
                               const std::vector<std::string_view>& known);

/// Looks a call up in a catalog. `otherNames` are further names to suggest.
template <class Type>
Chosen<Type> choose(const std::vector<Type>& catalog, const Expression& call, std::string_view noun,
                    std::vector<std::string_view> otherNames = {}) {
    std::vector<std::string_view> names;
    for (const Type& type : catalog) {
        if (call.kind == Expression::Kind::Call && type.isCalled(call.token.text)) {
            Chosen<Type> chosen(type);
            chosen.assign(call);
            return chosen;
        }
        names.push_back(type.name);
    }
    names.insert(names.end(), otherNames.begin(), otherNames.end());
    throwUnknown(call, noun, names);
}

} // namespace kernelscope

#include "core/text/translation.h"

#include <map>
#include <mutex>

namespace kernelscope {

namespace {

Translator& installedTranslator() {
    static Translator translator;
    return translator;
}

} // namespace

void setTranslator(Translator translator) {
    installedTranslator() = std::move(translator);
}

const char* translated(const char* text) {
    if (!installedTranslator()) {
        return text;
    }
    static std::mutex turn;
    static std::map<std::string, std::string> known;
    const std::scoped_lock lock(turn);
    const auto [entry, isNew] = known.try_emplace(text);
    if (isNew) {
        entry->second = installedTranslator()(text);
    }
    return entry->second.empty() ? text : entry->second.c_str();
}

std::string filled(std::string_view pattern, std::span<const std::string> arguments) {
    std::string text;
    for (std::size_t k = 0; k < pattern.size(); ++k) {
        const auto index =
            static_cast<std::size_t>(pattern[k] == '%' && k + 1 < pattern.size() ? pattern[k + 1] - '1' : -1);
        if (index < arguments.size()) {
            text += arguments[index];
            ++k;
        } else {
            text += pattern[k];
        }
    }
    return text;
}

} // namespace kernelscope

#include "tests/fuzz/laws.h"
#include "ui/lesson/lesson_file.h"
#include "ui/lesson/slide_text.h"

namespace kernelscope::testing {
namespace {

bool canBeLaidOut(const SlideWords& words) {
    const double share =
        shareOfFullSize({std::make_shared<const Setup>(), words}, fillWords(words, nullptr), {1024, 768});
    return share > 0 && share <= 1;
}

bool survivesSaving(const Lesson& lesson) {
    const QByteArray saved = lessonToJson(lesson);
    return lessonToJson(lessonFromJson(saved)) == saved;
}

} // namespace

bool lessonLawsHold(std::string_view bytes) {
    const QByteArray file = QByteArrayView(bytes).toByteArray();
    return file.startsWith('{')
               ? ifReadable([&file] { return lessonFromJson(file); }, survivesSaving)
               : canBeLaidOut({.text = QString::fromUtf8(file)}) &&
                     canBeLaidOut({.text = QString::fromUtf8(file), .notation = Notation::Unicode});
}

} // namespace kernelscope::testing

#pragma once

#include "tests/support/suite.h"
#include "tests/support/user.h"
#include "ui/lesson/library.h"
#include "ui/window/lesson_actions.h"

namespace kernelscope::testing {

/// `slide` counts from 1.
inline void presentLesson(User& user, std::string_view name, std::size_t slide) {
    user.window().lessons().open(std::make_shared<const Lesson>(findLesson(name).load()), {});
    user.window().player().showSlide(slide - 1);
    user.key(Qt::Key_F5);
}

/// Three slides of what the window shows, each with a title and a note.
inline void openShortLesson(User& user) {
    Lesson lesson{"Short"};
    for (const QString& title : QStringList{"One", "Two", "Three"}) {
        Slide slide{std::make_shared<const Setup>(captureSetup(user.window().session()))};
        slide.words.title = title;
        slide.words.text = "Words for the room.";
        slide.words.notes = "Whisper " + title;
        lesson.slides.push_back(slide);
    }
    user.window().lessons().open(std::make_shared<const Lesson>(lesson), {});
    user.settle();
}

inline std::size_t slideIndex(User& user) {
    return user.window().player().lessons().current();
}

inline QColor cornerOf(User& user) {
    return user.window().grab().toImage().pixelColor(3, 3);
}

inline QString footerText(User& user) {
    return user.find<QWidget>("Place in the lesson").accessibleDescription();
}

} // namespace kernelscope::testing

#pragma once

#include "ui/export/exporter.h"
#include "ui/lesson/lesson.h"
#include "ui/lesson/slide_layout.h"
#include "ui/style/theme.h"

#include <map>

namespace kernelscope {

/// Without its answer a slide shows the question, and the picture that goes with that.
enum class Answers { Shown, LeftOut };

/// One slide as a page, at its last step. It keeps its runs, for preparing it again at another size.
class SlidePage {
public:
    struct Plan {
        QSize size;
        Answers answers;
        SlideLayout layout;
    };

    SlidePage(const Lesson& lesson, std::size_t index);

    Plan plan(QSize size, Answers answers) const;
    Painting prepare(const Plan& plan, const Theme& theme, Page::Medium medium, Monitor& monitor);

private:
    /// What has been worked out for one setup.
    struct Picture {
        std::vector<RunPointer> runs;
        std::vector<Pin> pins;
        std::shared_ptr<const PreparedPanes> panes;
        std::shared_ptr<const PreparedPanes> view;
        std::tuple<QSize, const Theme*, Page::Medium> madeFor;
    };

    const Setup& setupWith(Answers answers) const;
    const Picture& pictureOf(const Setup& setup, const SlideLayout& layout, const Theme& theme,
                             Page::Medium medium, Monitor& monitor);

    Slide slide_;
    QString place_;
    std::map<const Setup*, Picture> pictures_;
};

/// A page for each of these slides, by index. Throws InputError if there is none.
PageOrder handoutPages(const LessonPointer& lesson, const std::vector<std::size_t>& slides,
                       const QString& path, QSize size, const Theme& theme = lightTheme(),
                       Answers answers = Answers::Shown);
std::vector<std::size_t> allSlides(const Lesson& lesson);

/// "3/10 · XOR by SVM"
QString slidePlace(const Lesson& lesson, std::size_t index);

} // namespace kernelscope

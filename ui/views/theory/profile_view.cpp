#include "core/text/translation.h"
#include "ui/paint/kernel_curve.h"
#include "ui/style/theme.h"
#include "ui/style/typeset.h"
#include "ui/views/common/view_content.h"
#include "ui/views/common/view_rows.h"

namespace kernelscope {

namespace {

class ProfileContent final : public ViewContent {
    Q_DECLARE_TR_FUNCTIONS(ProfileContent)

public:
    ProfileContent(const Scene& scene, const Theme& theme)
        : kernel_(scene.kernel),
          x_(scene.data.size() > 0 ? scene.rules().input(scene.data.points().front().position) : Vec2{}),
          curve_(kernel_, x_, Camera::fitting(scene.data.positions()).viewport(1, 1).box.half.x1, theme) {}

    void paint(ViewPainter& out) const override {
        using namespace math;
        const auto below = [this](ViewPainter& on) {
            on.formula(vec("x") + op("=") + coordinates(x_) +
                       say(on.inHall() ? tr(" stays, and z moves along x₁.")
                                       : tr(" stays, and z moves along x₁ by the distance shown.")));
            if (!curve_.closeness.isEmpty()) {
                on.prose(on.inHall() ? curve_.closeness
                                     : tr("%1. The pale lines are the first waves.").arg(curve_.closeness),
                         on.theme().muted);
            }
        };
        out.heading(tr("The kernel against the distance"));
        out.formula(var("k") + brackets(vec("x") + text(", ") + vec("z")) + op("=") + kernel_.formula(), 19);
        ChartDrawing drawing = curve_.drawing;
        out.chart(drawing, out.inHall() ? out.roomAbove(below) : std::clamp(out.room() - 76, 140.0, 420.0));
        below(out);
    }

private:
    Kernel kernel_;
    Vec2 x_;
    KernelCurve curve_;
};

} // namespace

ViewType profileViewType() {
    ViewType type{{"profile",
                   "",
                   translated("The kernel's profile"),
                   translated("The kernel's value as a second point moves past the first."),
                   false,
                   {}},
                  [](const ContentRequest& request, Monitor&) -> ContentPointer {
                      return std::make_shared<ProfileContent>(request.frame->run().scene,
                                                              *request.frame->request.theme);
                  }};
    type.needsKernel = true;
    return type;
}

} // namespace kernelscope

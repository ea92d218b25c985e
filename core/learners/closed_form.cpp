#include "core/learners/closed_form.h"

#include "core/learners/kernel_history.h"
#include "core/learners/kernel_story.h"
#include "core/text/translation.h"

namespace kernelscope {

namespace {

class ClosedFormStory final : public KernelStory {
public:
    explicit ClosedFormStory(std::string message) : message_(std::move(message)) {}

    std::vector<Card> cards(const StepOnShow& /*shown*/) const override {
        return {{translated("A closed form, so no steps"), {math::words(message_)}}};
    }

private:
    std::string message_;
};

} // namespace

void adoptClosedForm(Run& run, Iterate solution, double offset) {
    const auto history = std::make_shared<KernelHistory>(run.set);
    history->last = std::move(solution);
    history->givenOffset = offset;
    run.history = history;
    run.story = std::make_shared<ClosedFormStory>(run.verdict.message());
}

} // namespace kernelscope

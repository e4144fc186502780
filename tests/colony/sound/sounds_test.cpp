#include <gmock/gmock.h>

#include "colony/files/content/content_file.hpp"
#include "colony/files/sound_file.hpp"
#include "gloam/core/error.hpp"

namespace colony {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Sounds, EachIsAsLoudAsItSaysAndHasNoClickAtItsEndsOrItsSeam) {
    for (const audio::Recipe& recipe : standard_sounds()) {
        for (int variant = 0; variant < recipe.variants; ++variant) {
            SCOPED_TRACE(recipe.name);
            const std::vector<float> samples = synthesise(recipe, variant).samples;
            float peak = 0;
            float steepest = 0;
            double sum = 0;
            for (std::size_t i = 1; i < samples.size(); ++i) {
                ASSERT_TRUE(std::isfinite(samples[i]));
                peak = std::max(peak, std::abs(samples[i]));
                steepest = std::max(steepest, std::abs(samples[i] - samples[i - 1]));
                sum += samples[i];
            }
            EXPECT_NEAR(20 * std::log10(peak), recipe.peak_db, 0.1);
            EXPECT_LE(recipe.peak_db, -10);
            EXPECT_LT(std::abs(sum) / double(samples.size()), peak / 100);
            if (recipe.loops) {
                EXPECT_LE(std::abs(samples.back() - samples.front()), steepest);
            } else {
                EXPECT_LT(std::abs(samples.front()) + std::abs(samples.back()), peak / 200);
            }
        }
    }
}

TEST(Sounds, VariantsDifferAndEachComesOutTheSameEveryTime) {
    for (const audio::Recipe& recipe : standard_sounds()) {
        if (recipe.variants == 1) continue;
        EXPECT_TRUE(synthesise(recipe, 0).samples != synthesise(recipe, 1).samples) << recipe.name;
        EXPECT_TRUE(synthesise(recipe, 1).samples == synthesise(recipe, 1).samples) << recipe.name;
    }
}

TEST(Sounds, AToneHasItsPitch) {
    const auto recipes = parse_sounds(
        "[[sound]]\nname = 'a'\nseconds = 1\npeak_db = -6\nloop = true\nlayers = [{ hz = 440 }]", "");
    const std::vector<float> samples = synthesise(recipes[0], 0).samples;
    int rises = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) rises += samples[i - 1] < 0 && samples[i] >= 0 ? 1 : 0;
    EXPECT_NEAR(rises, 440, 1);
}

TEST(Sounds, ThoseNamedForATileNameOneThatThereIs) {
    for (const audio::Recipe& recipe : standard_sounds()) {
        std::vector<std::string> names = recipe.also;
        names.push_back(recipe.name);
        for (const std::string& name : names) {
            if (name.starts_with("step.") || name.starts_with("work."))
                EXPECT_TRUE(standard_content()->kinds.find(name.substr(5))) << name;
        }
    }
}

TEST(Sounds, AMistakeNamesItsLine) {
    for (const auto& [layer, cause] : {std::pair{"{ hz = 5, decay = 1 }", "from 20 to 12000"},
                                       {"{ hz = 50 }", "needs a decay"},
                                       {"{ hz = 50, decay = 1, decya = 1 }", "unknown key"}}) {
        const std::string text =
            std::string("[[sound]]\nname = 'a'\nseconds = 1\npeak_db = -6\nlayers = [") + layer + "]";
        EXPECT_THAT([&] { (void)parse_sounds(text, "s.toml"); },
                    ThrowsMessage<Error>(AllOf(HasSubstr("s.toml:5: "), HasSubstr(cause))));
    }
}

} // namespace
} // namespace colony

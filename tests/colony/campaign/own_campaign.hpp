#pragma once

#include "colony/app/command_test.hpp"
#include "colony/app/display/assets.hpp"
#include "colony/files/campaign/campaign_file.hpp"

namespace colony {

/// A copy of the guide's campaign, in the folder "own", for a test to change.
class OwnCampaign : public CommandTest {
protected:
    void SetUp() override {
        CommandTest::SetUp();
        fs::copy(GLOAM_EXAMPLES "/campaign", "own");
        fs::copy(GLOAM_ASSETS "/campaign/pieces.tsx", "own");
        fs::copy(GLOAM_ASSETS "/campaign/pieces.png", "own");
        change("cells.tmx", "../../../assets/campaign/", "");
    }

    /// Returns the line where the change is.
    static int change(const std::string& file, std::string_view from, std::string_view to) {
        std::string text = contents_of("own/" + file);
        const std::size_t at = text.find(from);
        EXPECT_NE(at, text.npos) << from;
        write("own/" + file, text.replace(at, from.size(), to));
        return 1 + int(std::count(text.begin(), text.begin() + std::ptrdiff_t(at), '\n'));
    }

    /// In place of the mission's steps. Its one objective is never met, unless `toml` has another.
    static void script(const std::string& toml, const std::string& top = "") {
        write("own/cells.toml",
              "title = 'Test'\nmap = 'cells.tmx'\n" + top + "\n" + toml +
                  (toml.find("[[objective]]") != toml.npos
                       ? ""
                       : "\n[[objective]]\nname = 'never'\ntext = '-'\nwhen = { in = [0, 0] }\n"));
    }

    static void add_object(const std::string& xml) {
        change("cells.tmx", " </objectgroup>", xml + "</objectgroup>");
    }

    static std::shared_ptr<const Campaign> own() { return load_campaign("own", standard_art().sprites); }
    static std::unique_ptr<World> begin(const Loadout& loadout = {}) {
        return begin_mission(own()->chapters[0].plan, loadout);
    }
};

} // namespace colony

#include "colony/files/campaign/progress.hpp"

#include "colony/sim/campaign/people.hpp"
#include "colony/sim/campaign/script.hpp"
#include "colony/sim/creatures/settlers.hpp"

namespace colony {
namespace {

template <class T>
void include(std::vector<T>& list, const T& value) {
    if (std::ranges::count(list, value) == 0) list.push_back(value);
}

void add(Loadout& loadout, const Loadout& more) {
    for (std::size_t skill = 0; skill < skill_names.size(); ++skill)
        loadout.levels[skill] += more.levels[skill];
    loadout.extra.stones += more.extra.stones;
    loadout.extra.flasks += more.extra.flasks;
    loadout.extra.flares += more.extra.flares;
    for (const std::string& item : more.gear) include(loadout.gear, item);
}

/// One who is down does so only in someone's arms.
bool came_through(const World& world, EntityId id) {
    const Body* body = world.entities.find<Body>(id);
    return !body || body->carrier;
}

} // namespace

const Win* CampaignProgress::win_of(const Chapter& chapter) const {
    const auto found = std::ranges::find(wins, chapter.plan.mission.name, &Win::name);
    return found == wins.end() ? nullptr : &*found;
}

std::size_t CampaignProgress::next_chapter(const Campaign& campaign) const {
    std::size_t chapter = 0;
    while (chapter + 1 < campaign.chapters.size() && win_of(campaign.chapters[chapter])) ++chapter;
    return chapter;
}

bool CampaignProgress::is_open(const Campaign& campaign, std::size_t chapter) const {
    return chapter == 0 || win_of(campaign.chapters[chapter]) || win_of(campaign.chapters[chapter - 1]);
}

bool CampaignProgress::has(const Upgrade& upgrade) const {
    return std::ranges::count(upgrades, upgrade.name) > 0;
}

int CampaignProgress::stars_left(const Campaign& campaign) const {
    int stars = 0;
    for (const Chapter& chapter : campaign.chapters) {
        if (const Win* win = win_of(chapter)) stars += 1 + int(win->medals.size());
    }
    for (const Upgrade& upgrade : campaign.upgrades) stars -= has(upgrade) ? upgrade.cost : 0;
    return stars;
}

void CampaignProgress::toggle(const Campaign& campaign, const Upgrade& upgrade) {
    if (std::erase(upgrades, upgrade.name) == 0 && stars_left(campaign) >= upgrade.cost)
        upgrades.push_back(upgrade.name);
}

void CampaignProgress::record(const World& world) {
    const Mission& mission = *world.mission;
    const int seconds = mission.seconds_by(world.clock.now);
    const auto earlier = std::ranges::find(wins, mission.name, &Win::name);
    Win& win = earlier != wins.end() ? *earlier : wins.emplace_back(Win{mission.name, seconds});
    win.seconds = std::min(win.seconds, seconds);
    for (const Medal medal : medals_won(world)) include(win.medals, medal);
    for (const EntityId id : world.entities.owners<Place>()) {
        const Settler* settler = person_in(world, id);
        if (!settler || !came_through(world, id)) continue;
        include(win.survivors, name_of(*settler, *world.content));
        if (settler->number != mission.hero) continue;
        world.content->each_item([&](Item item) {
            // What an upgrade lent was never found, and goes when the upgrade does.
            if (settler->wears(item) && world.side(first_side).stores.found[item] > 0)
                include(win.gear, world.content->rules_of(item).name);
        });
    }
}

void CampaignProgress::take_in(const CampaignProgress& other) {
    if (upgrades.empty()) upgrades = other.upgrades;
    for (const Win& theirs : other.wins) {
        const auto ours = std::ranges::find(wins, theirs.name, &Win::name);
        Win& win = ours != wins.end() ? *ours : wins.emplace_back(theirs);
        win.seconds = std::min(win.seconds, theirs.seconds);
        for (const Medal medal : theirs.medals) include(win.medals, medal);
        for (const std::string& name : theirs.survivors) include(win.survivors, name);
        for (const std::string& item : theirs.gear) include(win.gear, item);
    }
}

Loadout CampaignProgress::loadout_for(const Campaign& campaign, std::size_t chapter) const {
    Loadout loadout;
    for (const Upgrade& upgrade : campaign.upgrades) {
        if (has(upgrade)) add(loadout, upgrade.gives);
    }
    for (std::size_t i = 0; i < campaign.chapters.size(); ++i) {
        const Win* win = win_of(campaign.chapters[i]);
        if (!win) continue;
        add(loadout, {.gear = win->gear});
        if (i >= chapter) continue;
        const MissionPlan& plan = campaign.chapters[i].plan;
        for (const Person& person : plan.people)
            std::erase(loadout.companions, plan.content->settlers.names[person.number]);
        for (const std::string& name : win->survivors) include(loadout.companions, name);
    }
    return loadout;
}

} // namespace colony

#include "colony/present/things/figures.hpp"

#include "colony/sim/creatures/loose_lights.hpp"
#include "gloam/scene/glyphs.hpp"

namespace colony {
namespace {

constexpr std::array<Rgb, 8> clothes{{{240, 154, 62},
                                      {104, 172, 228},
                                      {246, 213, 102},
                                      {190, 156, 240},
                                      {130, 200, 110},
                                      {244, 241, 230},
                                      {138, 208, 220},
                                      {224, 200, 146}}};
constexpr int lunge_ticks = 4;

/// One foot leads on one tile, and the other on the next.
std::size_t walk_frame(const Walker& walker, Tile at) {
    if (walker.stride_ticks == 0) return 0;
    const Tile from = walker.past_halfway() ? at - step_of(walker.heading) : at;
    const int along = step_of(walker.heading).x != 0 ? from.x : from.y;
    return std::size_t((along & 1) * 2 + (walker.past_halfway() ? 0 : 1));
}

class Figure {
public:
    Figure(const PaintContext& context, const ViewOptions& options, EntityId id, const Creature& creature,
           glm::vec2 at)
        : context_(context),
          world_(context.vantage.world),
          options_(options),
          id_(id),
          creature_(creature),
          settler_(world_.entities.find<Settler>(id)),
          at_(at) {}

    void add_dot(Stage& stage) const {
        stage.glyphs().moving.push_back({.at = at_ / float(stage.stride),
                                         .sprite = solid_glyph,
                                         .tint = {colour()},
                                         .flags = Quad::unlit});
    }

    void add_glyph(Stage& stage) const {
        std::vector<Quad>& quads = stage.glyphs().moving;
        const bool hurt = world_.clock.now - creature_.hurt_at < lunge_ticks;
        if (context_.from_above()) {
            quads.push_back({.at = at_,
                             .sprite = solid_glyph,
                             .tint = {hurt        ? Rgb{255, 240, 200}
                                      : is_ours() ? Rgb{24, 24, 36}
                                                  : scaled(colour(), 1, 3),
                                      235},
                             .flags = Quad::unlit});
        }
        const bool low = asleep() || creature_.gait == Gait::sneak;
        quads.push_back(
            {.at = at_,
             .sprite = glyph_for(world_.kind_of(id_).glyph),
             .tint = {is_ours() ? scaled(colour(), low ? 3 : 5, 5) : mixed(colour(), white, 3, 4)},
             .flags = Quad::unlit});
    }

    void add_sprites(Stage& stage) const {
        const Tile ahead = facing_on_screen();
        const std::size_t side = ahead.x != 0 ? 1 : ahead.y < 0 ? 2 : 0;
        const CreatureArt& art = context_.art[creature_.species];
        const std::size_t looks = settler_ ? settler_->number % clothes.size() : 0;
        if (asleep() && context_.modelled) return add_sleeper(stage, looks);
        const std::size_t frame =
            looks * walk_frames + walk_frame(world_.entities.get<Walker>(id_), world_.place_of(id_));
        Quad body = asleep() ? quad_of(context_.art.settler_asleep, looks, at_, Pose::upright)
                             : posed(*art.bodies[side], frame);
        body.flags |= Quad::stands_out;
        body.tint = body_tint();
        if (!asleep()) body.flags |= Quad::casts_shadow;
        Quad shadow = quad_of(context_.modelled ? context_.art.round_shadow : context_.art.shadow,
                              world_.kind_of(id_).height_percent >= 150 ? 1 : 0, at_, Pose::flat);
        if (!context_.modelled) shadow.nudge_y = std::int8_t(context_.from_above() ? -3 : -2);
        // Of one who is in hiding, only a pale shape shows.
        if (world_.rules_at(world_.place_of(id_)).piece == Piece::hiding_place) {
            body.flags = std::uint8_t((body.flags & Quad::mirrored) | Quad::unlit);
            body.tint = {silhouette_tint().rgb, 90};
            return stage.air().moving.push_back(body);
        }
        stage.shadows().moving.push_back(shadow);
        stage.creatures().moving.push_back(body);
        Quad silhouette = body;
        silhouette.flags = std::uint8_t((body.flags & Quad::mirrored) | Quad::unlit);
        silhouette.tint = silhouette_tint();
        stage.silhouettes().moving.push_back(silhouette);
        if (art.glows[side]) {
            stage.creatures().moving.push_back(posed(*art.glows[side], frame));
            stage.creatures().moving.back().flags |= Quad::unlit;
        }
        if (!asleep()) add_belongings(stage, ahead);
        if (const std::int64_t age = world_.clock.now - creature_.hurt_at;
            age < 2 * std::ssize(context_.art.spark.frames)) {
            stage.air().moving.push_back(held(context_.art.spark, std::size_t(age / 2), 0, -6, Quad::unlit));
        }
    }

private:
    [[nodiscard]] bool asleep() const { return settler_ && settler_->activity == Activity::sleeping; }
    [[nodiscard]] bool is_ours() const { return context_.vantage.owns(creature_.side); }
    [[nodiscard]] Rgb colour() const {
        return !is_ours() ? threat_colour(options_) : settler_ ? colour_of(*settler_) : white;
    }
    /// Another colony's settlers have the same sprites as ours.
    [[nodiscard]] Rgba body_tint() const {
        return {settler_ && !is_ours() ? mixed(white, colour(), 3, 4) : white};
    }

    [[nodiscard]] Rgba silhouette_tint() const { return {mixed(colour(), white, 3, 5), 190}; }

    /// Lying on a bed, or on the ground.
    void add_sleeper(Stage& stage, std::size_t looks) const {
        const Tile tile = world_.place_of(id_);
        Box sleeper{.at = tile,
                    .top_sprite = context_.art.settler_asleep.frame(looks),
                    .tint = body_tint(),
                    .high = std::int8_t(model_of(context_, context_.vantage.stack(tile).top()) ? 7 : 1),
                    .faces = Box::top,
                    .flags = Quad::stands_out};
        stage.creatures().moving_boxes.push_back(sleeper);
        sleeper.tint = silhouette_tint();
        sleeper.flags = Quad::unlit;
        stage.silhouettes().moving_boxes.push_back(sleeper);
    }

    /// Its feet are at the middle of its tile, where its cone starts.
    [[nodiscard]] int lift() const { return (context_.from_above() ? 3 : 0) + footing(); }

    /// A climber is up on the wall, and a wader is down in the water.
    [[nodiscard]] int footing() const {
        const Tile tile = world_.place_of(id_);
        return world_.level.passage().is_open(tile)         ? 0
               : world_.board.objects[tile] == KindId::none ? -4
                                                            : 12;
    }

    [[nodiscard]] Tile facing_on_screen() const {
        return context_.on_screen(world_.entities.get<Gaze>(id_).facing);
    }

    /// Crouched if sneaking, and leaning into a blow.
    [[nodiscard]] Quad posed(const SpriteSet& set, std::size_t frame) const {
        const Tile ahead = facing_on_screen();
        const int lunge = world_.clock.now - creature_.struck_at < lunge_ticks ? 3 : 0;
        Quad quad = quad_of(set, frame, at_, Pose::upright);
        quad.nudge_x = std::int8_t(ahead.x * lunge);
        quad.nudge_y = std::int8_t(ahead.y * lunge + (creature_.gait == Gait::sneak ? 0 : -2) - lift());
        if (ahead.x < 0) quad.flags = Quad::mirrored;
        return quad;
    }

    [[nodiscard]] Quad held(const SpriteSet& set, std::size_t frame, int nudge_x, int nudge_y,
                            std::uint8_t flags) const {
        Quad quad = quad_of(set, frame, at_, Pose::upright);
        quad.nudge_x = std::int8_t(nudge_x);
        quad.nudge_y = std::int8_t(nudge_y - lift());
        quad.flags = flags;
        return quad;
    }

    void add_belongings(Stage& stage, Tile ahead) const {
        std::vector<Quad>& quads = stage.creatures().moving;
        if (world_.entities.find<Torch>(id_)) {
            const std::size_t flame = options_.motion ? std::size_t(world_.clock.now.number / 3) : 0;
            const bool is_torch = torch_of(world_, id_).radius == world_.content->settlers.torch_radius;
            const int hand = (ahead.x < 0) == is_torch ? -7 : 7;
            const int height = is_torch ? -7 : -1;
            quads.push_back(
                held(is_torch ? context_.art.torch : context_.art.lantern, flame, hand, height, Quad::unlit));
            quads.push_back(held(is_torch ? context_.art.torch_glow : context_.art.lantern_glow, flame, hand,
                                 height, Quad::unlit | Quad::blooms));
        }
        if (!settler_ || !settler_->carried.any()) return;
        Item best{};
        world_.content->each_item([&](Item item) { best = settler_->carried[item] > 0 ? item : best; });
        quads.push_back(held(context_.art[best], 0, ahead.x * 5, -2,
                             best == world_.content->part ? Quad::unlit : Quad::stands_out));
    }

    const PaintContext& context_;
    const World& world_;
    const ViewOptions& options_;
    EntityId id_;
    const Creature& creature_;
    const Settler* settler_;
    glm::vec2 at_;
};

} // namespace

Rgb colour_of(const Settler& settler) {
    return clothes[settler.number % clothes.size()];
}

void paint_figures(const PaintContext& context, const ViewOptions& options, float tick_fraction,
                   Stage& stage) {
    const World& world = context.vantage.world;
    const auto paint = [&](EntityId id, const Creature& creature) {
        if (!context.vantage.sees(creature)) return;
        const glm::vec2 at = stage.distant ? drawn_place(world, id, tick_fraction)
                                           : body_place(context.vantage, id, context.camera, tick_fraction);
        const Figure figure(context, options, id, creature, at);
        stage.distant                    ? figure.add_dot(stage)
        : options.style == Style::glyphs ? figure.add_glyph(stage)
                                         : figure.add_sprites(stage);
    };
    if (stage.distant) return world.each_within<Creature>(stage.board_tiles(), paint);
    // The store's order shifts when unseen things die, and would change who is drawn in front.
    for (const Tile tile : stage.board_tiles().clipped(world.board.size())) {
        world.board.entities.each_at(tile, [&](EntityId id) {
            if (const Creature* creature = world.entities.find<Creature>(id)) paint(id, *creature);
        });
    }
}

} // namespace colony

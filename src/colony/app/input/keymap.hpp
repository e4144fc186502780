#pragma once

#include <optional>
#include <span>

#include "colony/app/display/host.hpp"
#include "colony/app/input/key_names.hpp"
#include "colony/ui/settings.hpp"

namespace colony {

/// A mode's keys come before those for any time.
enum class KeyMode : std::uint8_t { any, look, menu, new_game };

struct Binding {
    Action action;
    int key; ///< GLFW's code, which stands for a position on the keyboard and not for a letter.
    KeyMode mode = KeyMode::any;
};

/// Whether two actions cannot share a key.
[[nodiscard]] bool compete_for_keys(Action one, Action other);

class Keymap {
public:
    /// The default keys, less any that the choices have taken. A page has others in place of the function
    /// keys.
    explicit Keymap(const KeyChoices& choices = {}, bool in_page = is_in_page());

    [[nodiscard]] std::span<const Binding> bindings() const { return bindings_; }
    [[nodiscard]] std::optional<Action> action_for(int key, KeyMode mode) const;
    [[nodiscard]] std::vector<int> keys_of(Action action) const;

    /// Replaces an action's first key. Returns the action that loses the new key, if one does; should that
    /// leave it with none, it gets the old key in exchange.
    std::optional<Action> rebind(Action action, int key);
    /// What differs from the defaults.
    [[nodiscard]] KeyChoices choices() const;

    /// Without `printed_on`, keys are named as on a US keyboard.
    [[nodiscard]] KeyLabels labels(const PrintedOn& printed_on = {}) const;

private:
    [[nodiscard]] std::optional<Action> rival_for(Action action, int key) const;

    std::vector<Binding> bindings_;
    bool in_page_;
};

} // namespace colony

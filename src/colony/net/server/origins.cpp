#include "colony/net/server/origins.hpp"

#include <algorithm>

#include "gloam/core/error.hpp"

namespace colony::net {

bool Origins::allows(std::optional<std::string_view> origin, std::string_view host) const try {
    if (!origin) return true;
    if (!origin->starts_with("http://") && !origin->starts_with("https://")) return false;
    const Address page = parse_address(*origin);
    const auto is_that_page = [&](const Address& other) {
        return other.authority() == page.authority() && other.is_secure == page.is_secure;
    };
    if (page.is_loopback() || std::ranges::any_of(listed, is_that_page)) return true;
    const Address own = parse_address((page.is_secure ? "https://" : "http://") + std::string(host));
    return is_that_page(own) && (trusts_own_name || own.is_numeric());
} catch (const gloam::Error&) {
    return false;
}

} // namespace colony::net

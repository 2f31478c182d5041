#include "contract/any_toy.hpp"

namespace numtoys {

std::string AnyToy::text(std::string_view name) const { return say(std::string(id).append(".").append(name)); }

}  // namespace numtoys

#include "screen/poster.hpp"

#include "screen/layout.hpp"

namespace numtoys {

Scene posterOf(const AnyToy& toy, float width, float room) {
  BareHost host;
  return layOut(Session(host, toy, {}), {width, room});
}

}  // namespace numtoys

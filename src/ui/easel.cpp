// These are the steps that ImGui's context takes for its own background list, in the pinned version.
#include "ui/easel.hpp"

#include <imgui_internal.h>

namespace numtoys {

Easel::Easel() : shared_(std::make_unique<ImDrawListSharedData>()), list_(shared_.get()) {
  atlas_.RendererHasTextures = true;
  shared_->FontAtlas = &atlas_;
  shared_->InitialFlags = ImDrawListFlags_AntiAliasedLines | ImDrawListFlags_AntiAliasedFill;
  shared_->InitialFringeScale = 1;
  ImFontAtlasAddDrawListSharedData(&atlas_, shared_.get());
  data_.CmdLists.push_back(&list_);
  data_.Textures = &atlas_.TexList;
}

Easel::~Easel() { ImFontAtlasRemoveDrawListSharedData(&atlas_, shared_.get()); }

ImDrawList& Easel::begin(Point size, Point pixels) {
  data_.DisplaySize = {size.x, size.y};
  data_.FramebufferScale = {pixels.x / size.x, pixels.y / size.y};
  shared_->ClipRectFullscreen = {0, 0, size.x, size.y};
  ImFontAtlasUpdateNewFrame(&atlas_, ++frame_, true);
  ImFontAtlasUpdateDrawListsSharedData(&atlas_);
  list_._ResetForNewFrame();
  list_.PushTexture(atlas_.TexRef);
  list_.PushClipRectFullScreen();
  return list_;
}

}  // namespace numtoys

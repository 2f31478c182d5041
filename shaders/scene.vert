// Places the vertices of Dear ImGui's draw lists. The renderer puts the #version line before this.
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 uvIn;
layout(location = 2) in vec4 colourIn;
layout(location = 3) in vec2 localIn;
layout(location = 4) in vec3 sizeIn;

uniform vec2 view;

out vec2 uv;
out vec4 colour;
out vec2 local;
flat out vec3 size;

void main() {
  bool isShape = uvIn.x < 0.0;
  uv = uvIn;
  colour = colourIn;
  local = isShape ? localIn : vec2(0.0);
  size = isShape ? sizeIn : vec3(1.0);
  gl_Position = vec4((position / view * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

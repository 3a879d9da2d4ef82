# The words of lua-zones.md. A test fails if the code has a shape or a field that is not here.
shapes:
  cylinder:
    fields: radius height border_radius
    meaning: An upright cylinder that stands on the origin.
  sphere:
    fields: radius border_radius
    meaning: A ball around the origin.
  dome:
    fields: radius border_radius
    meaning: The upper half of a ball.
  cuboid:
    fields: x y z x_border y_border z_border
    meaning: A box that stands on the origin, and is centred on it.
  cone:
    fields: destination length radius border_radius
    meaning: A cone with its tip at the origin, and its base at the destination.
  static_ray:
    fields: destination length point_radius ignores_solid_blocks
    meaning: A line from the origin to the destination.
  rotating_ray:
    fields: destination length point_radius ignores_solid_blocks animation_duration pitch_pre_rotation
      yaw_pre_rotation pitch_rotation yaw_rotation
    meaning: A line that turns about its origin.
  translating_ray:
    fields: destination length point_radius ignores_solid_blocks animation_duration origin_end
      destination_end
    meaning: A line whose two ends each move in a straight line.

# The fields that are read one by one, each as [type, default, meaning].
places:
  kind: [string, required, "The shape, in any letter case. With an unknown one, the call logs a warning and does nothing."]
  type: [string, "", "Another name for `kind`."]
  origin: [Location, "the boss's location", "Where the shape is, or where it starts."]
  destination: [Location, "", "Where a cone or a ray ends. It must be in the origin's world."]
  length: [number, "`0`", "Without a `destination`, the shape ends this far away in the direction that the origin faces."]
  origin_end: [Location, "`origin`", "Where the start of a translating ray moves to."]
  destination_end: [Location, "`destination`", "Where the end of a translating ray moves to."]
  thickness: [number, "", "Another name for `point_radius`."]

sizes:
  radius: The radius of a cylinder, a sphere or a dome, or of a cone's base.
  border_radius: The radius of the hollow inside the border. It is not the border's thickness.
  height: The height of a cylinder.
  x: The size of a cuboid from west to east.
  y: The height of a cuboid.
  z: The size of a cuboid from north to south. 0 means the same as `x`.
  x_border: The size of the hollow inside a cuboid's border, from west to east.
  y_border: The height of that hollow.
  z_border: Its size from north to south. 0 means the same as `x_border`.
  point_radius: A ray is a row of points, and this is the radius of each. It is also their spacing, which is doubled in a rotating ray.
  ignores_solid_blocks: With `false`, a ray stops at the first solid block.
  animation_duration: How many ticks a ray's movement takes. With 0 it does not move.
  pitch_pre_rotation: How far a rotating ray is tilted before it starts to move.
  yaw_pre_rotation: How far it is turned about the vertical before it starts to move.
  pitch_rotation: How far it tilts in the whole of its movement.
  yaw_rotation: How far it turns about the vertical in the whole of its movement.

options:
  filter: Which entities count, out of `players`, `elites`, `mobs` (elites included) and `living`. The boss itself never does.
  mode: "`full` for the whole shape, or `border` for its border alone."
  coverage: For `get_locations_in_zone`, the chance that each sample point is kept.

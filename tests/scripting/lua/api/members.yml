# The members of EliteMobs' Lua API, under an expression that gives their table when a player's
# arrow has hit the boss. The boss and players also have all that `context.event.entity` has.

context:
  state boss player event cooldowns scheduler players entities vectors world zones script settings
  log
context.event:
  damage_amount damage_cause damager projectile entity is_damage_transfer get_damage_amount
  set_damage_amount multiply_damage_amount cancel_event transfer_damage
context.state.spawn_event:
  spawn_reason cancel_event
context.cooldowns:
  local_ready local_remaining check_local set_local global_ready set_global
context.scheduler:
  run_after run_later run_every run_repeating cancel_task cancel
context.event.entity:
  name uuid entity_type is_player is_monster is_elite is_mount is_valid health maximum_health
  current_location is_alive is_ai_enabled is_frozen is_on_ground is_healing get_location
  get_eye_location get_height get_health get_maximum_health get_velocity has_tag
  overlaps_box_at_location deal_damage deal_damage_from_boss deal_custom_damage restore_health
  apply_potion_effect set_fire_ticks add_visual_freeze_ticks teleport_to_location
  set_velocity_vector apply_push_vector push_relative_to face_direction_or_location
  navigate_to_location set_gravity set_ai_enabled set_awareness_enabled set_invulnerable set_scale
  set_healing add_tag remove_tag set_equipment damage_equipment place_temporary_block remove_elite
  set_custom_name reset_custom_name set_custom_name_visible play_sound_at_self play_sound_at_entity
  spawn_particle_at_self spawn_particles_at_location play_model_animation is_inside_vehicle
  has_vehicle get_vehicle has_passengers get_passenger_count get_passengers set_vehicle
  leave_vehicle add_passenger remove_passenger eject_passengers remove
context.boss:
  level damager_count is_in_combat exists get_damager_count get_target_player get_nearby_players
  get_nearby_players_in_zone get_nearby_elites get_ender_dragon_phase set_ender_dragon_phase
  has_mount get_mount set_mount clear_mount dismount despawn remove summon_reinforcement
  summon_projectile patrol_pause patrol_resume hold walk_to teleport start_tracking_fireball_system
  handle_spirit_walk_damage shield_wall_is_active initialize_shield_wall shield_wall_absorb_damage
  deactivate_shield_wall start_zombie_necronomicon send_message spawn_particles_in_zone
  spawn_particles_in_zone_border get_particles_from_self_toward_zone get_particles_toward_self
  spawn_particles_with_vector
context.player:
  game_mode send_message show_action_bar show_title show_boss_bar run_command
context.event.projectile:
  name uuid entity_type current_location is_player is_elite is_mount is_valid get_location
  get_velocity is_on_ground teleport_to_location set_velocity_vector set_direction_vector set_yield
  set_gravity detonate remove unregister is_inside_vehicle has_vehicle get_vehicle has_passengers
  get_passenger_count get_passengers set_vehicle leave_vehicle add_passenger remove_passenger
  eject_passengers
context.players:
  current_target nearby_players all_players_in_world
context.entities:
  get_nearby_entities get_entities_in_box get_all_entities get_direct_target_entity
  get_boss_spawn_location
context.vectors:
  get_vector_between_locations normalize_vector rotate_vector
context.settings:
  warning_visual_effects_enabled
context.log:
  info warn debug
context.world:
  name get_block_type_at_location get_block_at_location get_highest_block_y_at_location
  get_blast_resistance_at_location is_air_at_location is_passable_at_location
  is_passthrough_at_location is_on_floor_at_location is_standing_on_material set_block_at_location
  place_temporary_block_at_location strike_lightning_at_location
  run_empowered_lightning_task_at_location generate_fake_explosion spawn_boss_at_location
  spawn_custom_boss_at_location spawn_reinforcement_at_location spawn_entity_at_location
  spawn_falling_block_at_location spawn_fireworks_at_location spawn_splash_potion_at_location
  spawn_fake_gold_nugget_at_location run_fake_gold_nugget_damage generate_player_loot
  drop_bonus_coins set_world_time set_world_weather run_console_command play_sound_at_location
  spawn_particle_at_location terrain_impact_at_location spawn_dust location_is_protected
  get_block_at block_is_passable get_highest_block_y get_time get_entity get_nearby_entities
  get_nearby_players raycast set_block_at place_temporary_block set_time strike_lightning
  spawn_entity drop_item spawn_firework spawn_particle play_sound terrain_impact
'world:spawn_fake_gold_nugget_at_location(at(0, 0, 0), { 0, 0, 0 })':
  get_location set_gravity remove is_removed
'world:terrain_impact(0, 64, 0)':
  id is_active remove
'boss:get_location()':
  x y z yaw pitch world direction add
em:
  create_location create_vector
em.zone:
  create_sphere_zone create_dome_zone create_cylinder_zone create_cuboid_zone create_cone_zone
  create_static_ray_zone create_rotating_ray_zone create_translating_ray_zone
em.location:
  is_in_dungeon is_protected owned_by owners kinds_at has_kind
em.zone.create_sphere_zone(1):
  set_center
em.zone.create_cone_zone(1, 1):
  set_origin set_destination
context.zones:
  get_entities_in_zone get_locations_in_zone zone_contains watch_zone
context.script:
  target zone relative_vector damage push set_facing spawn_particles
'context.script:target({ targetType = "SELF" })':
  entities locations first_entity first_location
'context.script:zone({ shape = "SPHERE", radius = 4, target = { targetType = "SELF" } })':
  full_target border_target full_locations border_locations full_entities border_entities contains
  watch
'context.script:relative_vector({ sourceTarget = SELF, destinationTarget = SELF })':
  resolve
'world:get_entity(boss.uuid)':
  uuid entity_type is_valid is_dead current_location world is_player is_hostile is_passive is_elite
  is_custom_boss is_significant_boss teleport remove set_invulnerable set_gravity set_silent
  set_glowing elite is_modeled is_prop model name health maximum_health is_alive get_scale damage
  push set_facing add_potion_effect remove_potion_effect set_scale
'world:get_entity(boss.uuid).elite':
  level name health max_health is_custom_boss health_multiplier damage_multiplier remove
'world:get_entity(boss.uuid).model':
  model_id play_animation stop_animations remove
'world:get_entity(player.uuid)':
  game_mode get_held_item has_item get_target_entity get_eye_location get_look_direction
  consume_held_item sleep wake_up send_message show_action_bar show_title show_boss_bar
  hide_boss_bar send_block_change reset_block

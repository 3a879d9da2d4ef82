/** Worlds as Minecraft saves them, from 1.13 on, read by the rules of {@code rust_core/world/anvil}. Nothing here writes a file. */
package mobwright.anvil;

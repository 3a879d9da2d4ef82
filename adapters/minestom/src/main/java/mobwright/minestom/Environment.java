package mobwright.minestom;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import net.minestom.server.registry.RegistryKey;
import net.minestom.server.world.DimensionType;

/** A world's dimension, under Bukkit's name for it. */
enum Environment {
    NORMAL("region", DimensionType.OVERWORLD),
    NETHER("DIM-1/region", DimensionType.THE_NETHER),
    THE_END("DIM1/region", DimensionType.THE_END);

    /** Where a world's folder has its chunks. */
    final String regions;
    final RegistryKey<DimensionType> type;

    Environment(String regions, RegistryKey<DimensionType> type) {
        this.regions = regions;
        this.type = type;
    }

    static Environment named(String name) {
        return Stream.of(values()).filter(it -> it.name().equals(name)).findAny().orElse(NORMAL);
    }

    /** This one if the world has chunks of it, or else the first that it has; null if it has none. */
    Environment orAnyIn(Path world) throws IOException {
        for (var environment : Stream.concat(Stream.of(this), Stream.of(values())).toList()) {
            var folder = world.resolve(environment.regions);
            if (Files.isDirectory(folder) && Folders.children(folder).stream().anyMatch(it -> it.toString().endsWith(".mca"))) {
                return environment;
            }
        }
        return null;
    }
}

package mobwright.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Who this adapter is, and how each side proves that it has the secret. */
public record Handshake(
        Path secretFile,
        String serverId,
        String bootId,
        String streamId,
        String gameVersion,
        List<String> capabilities) {
    private static final int PROTOCOL = 1;
    private static final HexFormat HEX = HexFormat.of();

    public static String randomId() {
        var bytes = new byte[16];
        new SecureRandom().nextBytes(bytes);
        return HEX.formatHex(bytes);
    }

    /** Returns the runtime's welcome. */
    Json greet(Wire wire) throws IOException {
        var ours = randomId();
        wire.send(new Json().with("t", "hello").with("protocol", PROTOCOL).with("nonce", ours)
                .with("server_id", serverId).with("boot_id", bootId).with("stream_id", streamId)
                .with("game_version", gameVersion).with("capabilities", capabilities));
        var challenge = wire.read("challenge");
        var nonces = ours + "\n" + challenge.text("nonce");
        var given = String.valueOf(challenge.text("proof")).getBytes(UTF_8);
        if (!MessageDigest.isEqual(given, proof("runtime\n" + nonces).getBytes(UTF_8))) {
            throw new IOException("the runtime's secret is not the one in " + secretFile);
        }
        wire.send(new Json().with("t", "proof").with("proof", proof("adapter\n" + nonces)));
        var welcome = wire.read("welcome");
        wire.endGreeting();
        return welcome;
    }

    private String proof(String message) throws IOException {
        try {
            var secret = HEX.parseHex(Files.readString(secretFile).strip());
            var mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(secret, mac.getAlgorithm()));
            return HEX.formatHex(mac.doFinal(message.getBytes(UTF_8)));
        } catch (IOException | GeneralSecurityException | IllegalArgumentException error) {
            throw new IOException(secretFile + " is not a secret that `mobwright serve` wrote");
        }
    }
}

package com.example;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.text.Digests;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A folder with a JSON file for each site, which is replaced in one step. */
final class SiteFiles {
    record Site(String name, String state, Map<URI, StoredPage> pages) {}

    private interface Action {
        void run() throws IOException;
    }

    private static final ObjectMapper JSON = new ObjectMapper();

    private final Path folder;

    SiteFiles(Path folder) {
        this.folder = folder;
    }

    List<Site> all() {
        return Stream.ofNullable(folder.toFile().listFiles((parent, name) -> name.endsWith(".json")))
                .flatMap(Stream::of)
                .flatMap(file -> read(file).stream())
                .toList();
    }

    Site get(String site) {
        return read(fileOf(site, ".json").toFile()).orElse(new Site(site, "", Map.of()));
    }

    void put(Site site) {
        Path draft = fileOf(site.name, ".draft");
        run(() -> JSON.writeValue(draft.toFile(), site));
        run(() -> Files.move(draft, fileOf(site.name, ".json"), StandardCopyOption.ATOMIC_MOVE));
    }

    void remove(String site) {
        run(() -> Files.deleteIfExists(fileOf(site, ".json")));
    }

    /** Returns what frees the lock. The operating system frees that of a process which is killed. */
    Runnable lock(String site) {
        try {
            Files.createDirectories(folder);
            RandomAccessFile file = new RandomAccessFile(fileOf(site, ".lock").toFile(), "rw");
            if (tryLock(file)) {
                return () -> run(file::close);
            }
            file.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        throw WebContextException.temporary(Reason.FAILED, "Another writer has " + site + "; try again");
    }

    private static boolean tryLock(RandomAccessFile file) throws IOException {
        try {
            return file.getChannel().tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    private Path fileOf(String site, String extension) {
        return folder.resolve(Digests.sha256(site) + extension);
    }

    private static Optional<Site> read(File file) {
        try {
            return Optional.of(JSON.readValue(file, Site.class));
        } catch (FileNotFoundException removed) {
            return Optional.empty();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void run(Action action) {
        try {
            action.run();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}

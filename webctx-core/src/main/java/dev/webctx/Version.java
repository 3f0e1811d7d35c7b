package dev.webctx;

import java.lang.module.ModuleDescriptor;
import java.util.Optional;

/** The version of webctx, for the default User-Agent. */
final class Version {
    private Version() {}

    /** Returns it from the module's descriptor or, on the class path, from the manifest; "0" if there is neither. */
    static String current() {
        return Optional.ofNullable(Version.class.getModule().getDescriptor())
                .flatMap(ModuleDescriptor::rawVersion)
                .or(() -> Optional.ofNullable(Version.class.getPackage().getImplementationVersion()))
                .orElse("0");
    }
}

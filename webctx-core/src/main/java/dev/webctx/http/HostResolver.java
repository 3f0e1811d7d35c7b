package dev.webctx.http;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;

/** Looks up a host name for the address guard. Must be thread-safe. The default is {@link InetAddress#getAllByName}. */
@FunctionalInterface
public interface HostResolver {
    /** Returns every address of a name, which is in lower-case ASCII and is not itself an address. */
    List<InetAddress> resolve(String host) throws UnknownHostException;
}

package dev.webctx.cli.mcp;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** A request that is not served, with the JSON-RPC error that says why, and its status over HTTP. */
final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    final int status;
    final ObjectNode response;

    Refusal(int status, ObjectNode response) {
        super(null, null, false, false);
        this.status = status;
        this.response = response;
    }

    Refusal(int status, String message) {
        this(status, RpcError.INVALID_REQUEST.response(message));
    }
}

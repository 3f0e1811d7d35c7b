webctx:
  use-environment: false
  scope:
    urls: ${site}
  allow-private-addresses: ${site}
  index:
    location: docs-index
    sites: ${site}
    wait-on-start: true
  chat:
    require-quotes: true

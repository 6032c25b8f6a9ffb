format_version: 1
connectors:
  notes:
    enabled: true
    path: old
    exposed_via: [mcp, rest]
    base_url: null
    auth: auto
    auth_schemes:
      key: { env: OLD_KEY, prefix: "Key " }
    headers: { X-Team: blue }
    read_only: false
    include: ["path:/notes"]
    exclude: ["method:post"]
    effects: { list_notes: read }
    validate: strict
    tools: list

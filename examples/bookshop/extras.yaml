openapi: 3.2.0
info:
  title: Bookshop extras
  version: "1.0"
  description: The bookshop's bytes, events and webhook. `server.js` beside this file serves them too.
security:
  - token: []
paths:
  /cover:
    get:
      operationId: getCover
      summary: Download the cover of the month
      responses:
        "200":
          description: The picture.
          content:
            image/png: {}
    put:
      operationId: putCover
      summary: Upload the cover of the month
      requestBody:
        required: true
        content:
          image/png: {}
      responses:
        "204":
          description: Stored.
  /export:
    get:
      operationId: exportBooks
      summary: Stream every book
      responses:
        "200":
          description: A book on each line.
          content:
            application/jsonl:
              itemSchema: { $ref: "openapi.yaml#/components/schemas/Book" }
webhooks:
  bookAdded:
    post:
      summary: A book was added
      requestBody:
        content:
          application/json:
            schema: { $ref: "openapi.yaml#/components/schemas/Book" }
components:
  securitySchemes:
    token: { type: http, scheme: bearer }

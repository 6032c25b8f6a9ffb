openapi: 3.2.0
info: { title: Shop, version: "1" }
security: [{ oauth: [] }]
paths:
  /books:
    get:
      operationId: listBooks
      parameters: [{ name: cursor, in: query, schema: { type: string } }]
      responses:
        "200":
          description: A page
          content:
            application/json:
              schema:
                type: object
                properties:
                  books: { type: array, items: { $ref: "#/components/schemas/Book" } }
                  next_cursor: { type: [string, "null"] }
    post:
      operationId: addBook
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/Book" } } }
      responses:
        "201": { $ref: "#/components/responses/Book" }
  /books/{id}:
    get:
      operationId: getBook
      parameters: [{ name: id, in: path, required: true, schema: { type: integer } }]
      responses:
        "200": { $ref: "#/components/responses/Book" }
  /arrivals:
    get:
      operationId: watchArrivals
      responses:
        "200":
          description: Books as they come
          content: { application/jsonl: { itemSchema: { $ref: "#/components/schemas/Book" } } }
components:
  schemas:
    Book:
      type: object
      required: [title]
      properties:
        title: { type: string, minLength: 1 }
        isbn: { type: string, pattern: "^[0-9]{13}$" }
  responses:
    Book:
      description: A book
      content: { application/json: { schema: { $ref: "#/components/schemas/Book" } } }
  securitySchemes:
    oauth:
      type: oauth2
      flows: { clientCredentials: { tokenUrl: /token, scopes: {} } }

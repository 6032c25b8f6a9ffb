openapi: 3.1.0
info:
  title: Bookshop
  version: "1.0"
  description: A small API to try oas on. `server.js` beside this file serves it.
servers:
  - url: http://127.0.0.1:8080
security:
  - token: []
paths:
  /books:
    get:
      operationId: listBooks
      summary: List the books
      tags: [books]
      parameters:
        - name: genre
          in: query
          description: Only books in one of these genres.
          explode: false
          schema:
            type: array
            items: { $ref: "#/components/schemas/Genre" }
        - name: page
          in: query
          schema: { type: integer, minimum: 1, default: 1 }
      responses:
        "200":
          description: Two books at most.
          headers:
            Link:
              description: The address of the next page.
              schema: { type: string }
          content:
            application/json:
              schema:
                type: array
                items: { $ref: "#/components/schemas/Book" }
        "401": { $ref: "#/components/responses/Problem" }
    post:
      operationId: addBook
      summary: Add a book
      tags: [books]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Book" }
            example: { title: Kidnapped, genre: novel, price: 8.99 }
      responses:
        "201":
          description: The book, with its id.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Book" }
        "401": { $ref: "#/components/responses/Problem" }
  /books/{id}:
    get:
      operationId: getBook
      summary: Get a book
      tags: [books]
      parameters:
        - name: id
          in: path
          required: true
          schema: { type: integer, format: int32, minimum: 1 }
      responses:
        "200":
          description: The book.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Book" }
        "401": { $ref: "#/components/responses/Problem" }
        "404": { $ref: "#/components/responses/Problem" }
components:
  securitySchemes:
    token: { type: http, scheme: bearer }
  responses:
    Problem:
      description: Why the request failed.
      content:
        application/json:
          schema:
            type: object
            required: [message]
            properties:
              message: { type: string }
  schemas:
    Genre:
      type: string
      enum: [novel, poetry, science]
    Book:
      type: object
      required: [id, title, genre]
      properties:
        id: { type: integer, format: int32, readOnly: true }
        title: { type: string, minLength: 1 }
        genre: { $ref: "#/components/schemas/Genre" }
        price: { type: number, multipleOf: 0.01 }

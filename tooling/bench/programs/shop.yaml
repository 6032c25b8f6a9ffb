openapi: 3.2.0
info: { title: The loopback API of the benchmark, version: "1" }
paths:
  /orders/{id}:
    get:
      operationId: getOrder
      parameters:
        - { name: id, in: path, required: true, schema: { type: integer } }
        - { name: currency, in: query, schema: { type: string, enum: [eur, usd] } }
      responses:
        "200": { $ref: "#/components/responses/Order" }
  /orders:
    get:
      operationId: listOrders
      parameters:
        - { name: ids, in: query, schema: { type: string, enum: [small, large] } }
      responses:
        "200":
          description: 5 MB of orders
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Order" } }
    post:
      operationId: createOrder
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Order" }
      responses:
        "200": { $ref: "#/components/responses/Order" }
  /feed:
    get:
      operationId: feed
      parameters:
        - { name: count, in: query, schema: { type: integer } }
      responses:
        "200":
          description: An order on each line
          content:
            application/jsonl:
              itemSchema: { $ref: "#/components/schemas/Order" }
  /files:
    post:
      operationId: upload
      requestBody:
        content:
          multipart/form-data:
            schema:
              type: object
              properties:
                title: { type: string }
                file: { type: string, format: binary }
      responses:
        "200":
          description: How many bytes arrived
          content:
            application/json:
              schema: { type: integer }
components:
  responses:
    Order:
      description: An order
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Order" }
  schemas:
    Order:
      type: object
      required: [id, status, customer, lines]
      properties:
        id: { type: integer, format: int64 }
        status: { type: string, enum: [placed, paid, shipped] }
        placedAt: { type: string, format: date-time }
        note: { type: [string, "null"], maxLength: 500 }
        customer:
          type: object
          required: [name]
          properties:
            name: { type: string, minLength: 1 }
            email: { type: string, format: email }
        lines: { type: array, items: { $ref: "#/components/schemas/Line" } }
    Line:
      type: object
      required: [sku, quantity]
      properties:
        sku: { type: string }
        title: { type: string }
        quantity: { type: integer, minimum: 1 }
        price: { type: number }
        gift: { type: boolean }

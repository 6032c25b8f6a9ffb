openapi: 3.1.0
info: { title: Storage, version: "1" }
paths:
  /:
    post:
      operationId: assumeRole
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema: { type: object, properties: { Action: { type: string }, Version: { type: string } } }
      responses:
        "200": { description: Temporary keys, content: { text/xml: { schema: { type: object } } } }
  /{bucket}:
    parameters:
      - &bucket { name: bucket, in: path, required: true, schema: { type: string } }
    put:
      operationId: createBucket
      responses:
        "200": { description: Created }
    get:
      operationId: listObjects
      parameters:
        - { name: prefix, in: query, schema: { type: string } }
      responses:
        "200":
          description: The objects
          content:
            application/xml:
              schema:
                type: object
                properties:
                  Contents: { type: array, items: { type: object, properties: { Key: { type: string } } } }
  /{bucket}/{key}:
    parameters:
      - *bucket
      - { name: key, in: path, required: true, schema: { type: string } }
    put:
      operationId: putObject
      requestBody: { content: { application/octet-stream: {} } }
      responses:
        "200": { description: Stored }
    get:
      operationId: getObject
      responses:
        "200": { description: The object, content: { application/octet-stream: {} } }

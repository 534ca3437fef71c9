import { errorBodySchema } from '@chophien/domain';
import * as z from 'zod/mini';
import { type Call, defaultBase, hasBody, pathParameters } from './call';
import { inputJsonSchema } from './readInput';
import { type CallName, callNames, calls } from './registry';

function jsonContent(schema: z.ZodMiniType) {
  const { $schema, ...described } = z.toJSONSchema(schema);
  return { 'application/json': { schema: described } };
}

function describeInput(call: Call) {
  const { properties = {}, required = [] } = inputJsonSchema(call);
  const inPath = pathParameters(call);
  const inAddress = (name: string) => inPath.includes(name) || !hasBody(call);
  const fields = Object.entries(properties);

  const parameters = fields
    .filter(([name]) => inAddress(name))
    .map(([name, schema]) => ({
      name,
      in: inPath.includes(name) ? 'path' : 'query',
      required: required.includes(name),
      schema,
    }));
  const bodyFields = fields.filter(([name]) => !inAddress(name));
  if (bodyFields.length === 0) return { parameters };

  const schema = {
    type: 'object',
    properties: Object.fromEntries(bodyFields),
    required: required.filter((name) => !inAddress(name)),
  };
  const mediaType = call.multipart ? 'multipart/form-data' : 'application/json';
  return { parameters, requestBody: { required: true, content: { [mediaType]: { schema } } } };
}

function describeCall(name: CallName) {
  const call: Call = calls[name];
  return {
    operationId: name,
    summary: call.summary,
    tags: [call.service],
    security: call.access === 'anyone' ? [] : [{ bearer: [] }],
    ...describeInput(call),
    responses: {
      200: { description: 'Success', content: jsonContent(call.output) },
      default: { $ref: '#/components/responses/Error' },
    },
  };
}

/** The OpenAPI 3.1 description of every call. */
export function buildOpenApiDocument() {
  const paths: Record<string, Record<string, ReturnType<typeof describeCall>>> = {};
  for (const name of callNames) {
    const { service, path, method } = calls[name];
    const fullPath = defaultBase(service) + path;
    paths[fullPath] = { ...paths[fullPath], [method.toLowerCase()]: describeCall(name) };
  }

  return {
    openapi: '3.1.0',
    info: { title: 'Chợ Phiên API', version: '1' },
    paths,
    components: {
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
      responses: {
        Error: { description: 'The cause, in Vietnamese', content: jsonContent(errorBodySchema) },
      },
    },
  };
}

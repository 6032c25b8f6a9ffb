import type { OptionLabels } from '@oas/core';

/** The flag that sets each option that a library's error may name. Pass it as `optionLabels`. */
export const FLAG_LABELS: Required<OptionLabels> = {
  auth: '--auth',
  authorizationUrl: '--authorization-url',
  baseUrl: '--base-url',
  documentHeaders: '--document-header NAME=VALUE',
  id: '--id',
  overlays: '--overlay',
  refRoot: '--ref-root',
  remoteRefs: '--remote-refs',
  'tls.ca': '--ca-file',
};

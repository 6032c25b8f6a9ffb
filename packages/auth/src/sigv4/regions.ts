const AWS_DOMAIN =
  /\.(amazonaws\.com(\.cn)?|amazonaws\.eu|api\.aws|on\.aws|amazonwebservices\.com\.cn|aws\.amazon\.com)$/;

/** One label may follow the region, as in `x.eu-west-1.es.amazonaws.com`. What stands before `s3` is a bucket's name. */
const REGION_BEFORE_DOMAIN =
  /[.-]((?:[a-z]{2}|eusc-[a-z]{2})(?:-gov)?-(?:north|south|east|west|central){1,2}-\d+)(?:\.(?!s3)[a-z\d-]+)?$/;

/** These have one endpoint for a whole partition, which takes the signatures of one region. */
const GLOBAL_SERVICES = new Set([
  'budgets',
  'chime',
  'cloudfront',
  'iam',
  'importexport',
  'route53',
  'savingsplans',
  'sts',
  'waf',
]);

/**
 * The region to sign for. A host of AWS has the last word, since it takes no other signature. Then comes the region
 * that the user `asked` for, and last the document's.
 */
export function signingRegion(
  hostname: string,
  service: string,
  asked: string | undefined,
  documented: string | undefined,
): string | undefined {
  if (!AWS_DOMAIN.test(hostname)) return asked ?? documented;
  const named = REGION_BEFORE_DOMAIN.exec(hostname.replace(AWS_DOMAIN, ''))?.[1];
  return named ?? (GLOBAL_SERVICES.has(service) ? undefined : asked) ?? homeRegion(hostname);
}

/** Where the hosts that name no region are. */
function homeRegion(hostname: string): string {
  if (hostname.endsWith('.cn')) return 'cn-northwest-1';
  return hostname.includes('.us-gov.') ? 'us-gov-west-1' : 'us-east-1';
}

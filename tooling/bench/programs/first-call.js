import { createClient } from './connectors/stripe/index.js';

const stripe = createClient({ baseUrl: process.argv[2] });
const result = await stripe.postPaymentIntents({ body: { amount: 2000, currency: 'usd', metadata: { order: '7' } } });
if (result.body?.id !== 'pi_1' || result.validation_errors.length > 0) throw new Error(JSON.stringify(result));

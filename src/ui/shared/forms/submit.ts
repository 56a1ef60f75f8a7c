import { useState } from 'preact/hooks';
import { type Request, refusalOf, send } from '../session/send';

interface Submitting {
  /** The latest refusal, to show beside the form. */
  error: string | undefined;
  submit(event: Event): Promise<void>;
}

/** For a form whose fields are sent together, as one command. */
export function useSubmit(request: () => Request, onDone: () => void): Submitting {
  const [error, setError] = useState<string>();
  return {
    error,
    async submit(event) {
      event.preventDefault();
      const sent = await send(request());
      setError(refusalOf(sent));
      if (sent.status === 'done') onDone();
    },
  };
}

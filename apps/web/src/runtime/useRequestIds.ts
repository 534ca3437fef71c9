import { useState } from 'react';
import { v4 as uuid } from 'uuid';

type Subject = string | number;

function createRequestIds() {
  const ids = new Map<Subject, string>();
  return {
    of(subject: Subject): string {
      // Not `crypto.randomUUID`, which a page served without HTTPS lacks.
      const id = ids.get(subject) ?? uuid();
      ids.set(subject, id);
      return id;
    },
    settle: (subject: Subject) => void ids.delete(subject),
  };
}

/**
 * A request keeps its `request_id` until it is known to have worked, so that pressing again after
 * a lost answer spends nothing more. `subject` is what tells one request from another.
 */
export function useRequestIds() {
  return useState(createRequestIds)[0];
}

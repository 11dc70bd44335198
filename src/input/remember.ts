/** Works out each key's answer only once. A sheet has the same keys in row after row. */
export function remember<T extends object | string>(
  answerTo: (key: string) => T,
): (key: string) => T {
  const answers = new Map<string, T>();
  return (key) => {
    const answer = answers.get(key) ?? answerTo(key);
    answers.set(key, answer);
    return answer;
  };
}

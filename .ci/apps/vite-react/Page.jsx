import { useEffect, useState } from "react";

export default function Page() {
  const [data, setData] = useState();
  useEffect(() => {
    fetch("data.json")
      .then((response) => response.json())
      .then(setData);
  }, []);
  return (
    <main>
      <h1>Lighthouse</h1>
      <p>{data ? data.text : "Loading"}</p>
    </main>
  );
}

import { lazy, Suspense } from "react";
import { createRoot } from "react-dom/client";

const Page = lazy(() => import("./Page.jsx"));

createRoot(document.getElementById("root")).render(
  <Suspense fallback="Loading">
    <Page />
  </Suspense>,
);

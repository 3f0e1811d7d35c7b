module com.example {
    requires dev.webctx.langchain4j;

    opens com.example;
}

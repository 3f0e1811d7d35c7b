package dev.webctx.lucene;

import dev.webctx.api.Chunk;
import dev.webctx.api.IndexHit;
import dev.webctx.spi.index.IndexDocument;
import dev.webctx.spi.index.IndexFilter;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.lucene.document.Document;
import org.apache.lucene.index.CodecReader;
import org.apache.lucene.index.FloatVectorValues;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.KnnFloatVectorQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.util.Bits;

/** Reads one commit of the index. Not thread-safe. */
final class Snapshot {
    private final IndexReader reader;
    private final StoredFields stored;

    Snapshot(IndexReader reader) throws IOException {
        this.reader = reader;
        this.stored = reader.storedFields();
    }

    Map<String, String> sites() throws IOException {
        Map<String, String> sites = new TreeMap<>();
        for (int id : find(Documents.SITES)) {
            Document site = stored.document(id);
            sites.put(site.get(Documents.SITE_NAME), site.get(Documents.STATE));
        }
        return sites;
    }

    List<URI> urls(String site) throws IOException {
        List<URI> urls = new ArrayList<>();
        for (int id : find(Documents.pageStates(site))) {
            urls.add(URI.create(stored.document(id, Set.of(Documents.URL)).get(Documents.URL)));
        }
        return urls;
    }

    Optional<String> pageState(String site, URI url) throws IOException {
        List<Integer> found = find(Documents.pageStateKey(site, url));
        return found.isEmpty()
                ? Optional.empty()
                : Optional.of(stored.document(found.get(0)).get(Documents.STATE));
    }

    Optional<IndexDocument> document(String site, URI url) throws IOException {
        List<Integer> found = find(Documents.contentKey(site, url));
        if (found.isEmpty()) {
            return Optional.empty();
        }
        LeafReaderContext segment = reader.leaves().get(ReaderUtil.subIndex(found.get(0), reader.leaves()));
        int contentId = found.get(0) - segment.docBase;
        // The usual reader decompresses a block again for each document in it. The one for merges keeps the last block.
        StoredFields inOrder =
                ((CodecReader) segment.reader()).getFieldsReader().getMergeInstance();
        Document content = inOrder.document(contentId);
        int count = content.getField(Documents.CHUNK_COUNT).numericValue().intValue();
        List<Chunk> chunks = new ArrayList<>();
        Map<String, float[]> vectors = new HashMap<>();
        for (int id = contentId - count; id < contentId; id++) {
            Document fields = inOrder.document(id);
            Chunk chunk = PageBlocks.chunk(fields);
            chunks.add(chunk);
            IndexableField dimensions = fields.getField(Documents.VECTOR_DIMENSIONS);
            if (dimensions != null) {
                String field = Documents.vectorField(dimensions.numericValue().intValue());
                FloatVectorValues values = segment.reader().getFloatVectorValues(field);
                values.advance(id);
                vectors.put(chunk.id(), values.vectorValue().clone());
            }
        }
        return Optional.of(IndexDocument.builder(url, chunks)
                .language(content.get(Documents.DECLARED_LANGUAGE))
                .folders(List.of(content.getValues(Documents.FOLDER_NAME)))
                .vectors(vectors)
                .content(content.get(Documents.CONTENT))
                .build());
    }

    LuceneTermIndex terms(IndexFilter filter) throws IOException {
        return new LuceneTermIndex(reader, Documents.filter(filter));
    }

    List<IndexHit> nearest(float[] vector, IndexFilter filter, int maxChunks) throws IOException {
        IndexSearcher searcher = new IndexSearcher(reader);
        searcher.setQueryCache(null);
        // The graph search misses fewer neighbours when it is asked for more.
        Query query = new KnnFloatVectorQuery(
                Documents.vectorField(vector.length), vector, Math.max(100, maxChunks), Documents.filter(filter));
        List<IndexHit> hits = new ArrayList<>();
        for (ScoreDoc found : searcher.search(query, maxChunks).scoreDocs) {
            hits.add(IndexHit.of(PageBlocks.chunk(stored.document(found.doc)), found.score));
        }
        return hits;
    }

    /** Returns the ids of the documents that have a term and are not deleted. */
    private List<Integer> find(Term term) throws IOException {
        List<Integer> ids = new ArrayList<>();
        for (LeafReaderContext segment : reader.leaves()) {
            PostingsEnum postings = segment.reader().postings(term, PostingsEnum.NONE);
            Bits live = segment.reader().getLiveDocs();
            while (postings != null && postings.nextDoc() != DocIdSetIterator.NO_MORE_DOCS) {
                if (live == null || live.get(postings.docID())) {
                    ids.add(segment.docBase + postings.docID());
                }
            }
        }
        return ids;
    }
}

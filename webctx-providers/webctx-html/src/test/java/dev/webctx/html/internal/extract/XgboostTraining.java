package dev.webctx.html.internal.extract;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import ml.dmlc.xgboost4j.java.XGBoostError;

/** Trains models on a corpus that is split by host into folds. */
final class XgboostTraining {
    static final int FOLDS = 5;

    private final List<Example> examples;
    private final List<Example> usable;
    private final XgboostLearner learner;
    private final Map<Set<Integer>, NameModel> namesByFoldsLeftOut = new HashMap<>();

    XgboostTraining(List<LabelledPage> pages, long seed) {
        List<String> hosts =
                pages.stream().map(LabelledPage::host).distinct().sorted().collect(toCollection(ArrayList::new));
        Collections.shuffle(hosts, new Random(seed));
        this.examples = pages.stream()
                .map(page -> new Example(page, hosts.indexOf(page.host()) % FOLDS))
                .toList();
        this.usable = examples.stream().filter(Example::isUsable).toList();
        this.learner = new XgboostLearner(seed);
    }

    List<Example> examples() {
        return examples;
    }

    /** Returns a model of which no part, vocabulary included, has seen a page of these folds. */
    Model trainWithout(Set<Integer> heldOut) throws XGBoostError {
        // The trees must learn how far to trust name scores on new sites, so each fold is scored by the others.
        NameModel[] unseenBy = new NameModel[FOLDS];
        for (int fold = 0; fold < FOLDS; fold++) {
            Set<Integer> leftOut = new HashSet<>(heldOut);
            leftOut.add(fold);
            unseenBy[fold] = namesWithout(leftOut);
        }
        return new Model(namesWithout(heldOut), learner.fitForest(without(heldOut), example -> unseenBy[example.fold]));
    }

    private NameModel namesWithout(Set<Integer> folds) throws XGBoostError {
        if (!namesByFoldsLeftOut.containsKey(folds)) {
            namesByFoldsLeftOut.put(folds, learner.fitNames(without(folds)));
        }
        return namesByFoldsLeftOut.get(folds);
    }

    private List<Example> without(Set<Integer> folds) {
        return usable.stream().filter(example -> !folds.contains(example.fold)).toList();
    }
}

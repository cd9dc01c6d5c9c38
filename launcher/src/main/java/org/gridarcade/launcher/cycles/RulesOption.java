package org.gridarcade.launcher.cycles;

import java.util.Optional;
import org.gridarcade.cycles.rules.RuleSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The option that chooses a set of rules. */
final class RulesOption {
    @Option(
            names = "--rules",
            paramLabel = "classic|rush",
            converter = ByName.class,
            description = "Rush makes short rounds: the lowest speed rises, and the wall cannot stay off.")
    private @Nullable RuleSet rules;

    /** Empty if the option was not given. */
    Optional<RuleSet> chosen() {
        return Optional.ofNullable(rules);
    }

    RuleSet orClassic() {
        return chosen().orElse(RuleSet.CLASSIC);
    }

    static final class ByName implements ITypeConverter<RuleSet> {
        @Override
        public RuleSet convert(String name) {
            return RuleSet.named(name).orElseThrow(() -> new TypeConversionException("the rules are classic or rush"));
        }
    }
}

"""A campaign on the big screen: the debate, the verdict, the situation and the debrief."""

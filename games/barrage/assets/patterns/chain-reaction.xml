<?xml version="1.0"?>
<!-- Chain Reaction: each ring sets off the next. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>4+4*$rank</times><action>
        <fire><direction type="sequence">360/(4+4*$rank)</direction><speed>1.7</speed><bullet label="globe-pink"><action>
          <changeSpeed><speed>0.4</speed><term>44</term></changeSpeed>
          <wait>46</wait>
          <fire><direction type="relative">45</direction><speed>0</speed><bullet label="ghost"><action>
            <vanish/>
          </action></bullet></fire>
          <repeat><times>4</times><action>
            <fire><direction type="sequence">360/(4)</direction><speed>1.4</speed><bullet label="orb-gold"><action>
              <changeSpeed><speed>0.4</speed><term>36</term></changeSpeed>
              <wait>38</wait>
              <fire><direction type="relative">45</direction><speed>0</speed><bullet label="ghost"><action>
                <vanish/>
              </action></bullet></fire>
              <repeat><times>4</times><action>
                <fire><direction type="sequence">360/(4)</direction><speed>1.1</speed><bullet label="pellet-red"/></fire>
              </action></repeat>
              <vanish/>
            </action></bullet></fire>
          </action></repeat>
          <vanish/>
        </action></bullet></fire>
      </action></repeat>
      <wait>116-20*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <wait>90</wait>
      <fire><direction type="aim">0-(10)*(1+4*$rank+1)/2</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>1+4*$rank</times><action>
        <fire><direction type="sequence">10</direction><speed>2</speed><bullet label="dart-cyan"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
